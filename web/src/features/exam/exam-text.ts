import { defineText } from '@domain/text/language';

export const examTitles = defineText(
  { initial: 'IQ & EQ MCQ Quiz', final: 'MCQ Quiz', practice: 'Practice paper' },
  { initial: 'IQ और EQ MCQ क्विज़', final: 'MCQ क्विज़', practice: 'अभ्यास प्रश्नपत्र' },
);

export const paperText = defineText(
  {
    loading: 'Loading questions...',
    question: (number: number) => `Question ${number}`,
    place: (number: number, count: number) => `Question ${number} of ${count}`,
    previous: 'Previous',
    finish: 'Finish',
    clear: 'Clear choice',
    flag: 'Mark for review',
    questions: 'Questions',
    answered: 'Answered',
    unanswered: 'Not answered',
    flagged: 'Marked for review',
    submit: 'Submit Quiz',
    summary: 'Ready to submit?',
    allAnswered: 'You have answered every question.',
    someUnanswered: (count: number) =>
      `${count} ${count === 1 ? 'question has' : 'questions have'} no answer. Choose a number to go back to it.`,
    isFinal: 'Answers marked for review count too. You cannot change anything after submitting.',
    goBack: 'Keep answering',
    shortcuts: 'Use keyboard shortcuts',
    keys: { choose: 'Choose', move: 'Next, previous', flag: 'Mark', clear: 'Clear' },
  },
  {
    loading: 'प्रश्न लोड हो रहे हैं...',
    question: (number) => `प्रश्न ${number}`,
    place: (number, count) => `प्रश्न ${number} / ${count}`,
    previous: 'पिछला',
    finish: 'पूरा करें',
    clear: 'उत्तर हटाएँ',
    flag: 'समीक्षा के लिए रखें',
    questions: 'प्रश्न',
    answered: 'उत्तर दिया',
    unanswered: 'उत्तर नहीं दिया',
    flagged: 'समीक्षा के लिए',
    submit: 'क्विज़ जमा करें',
    summary: 'जमा करने को तैयार हैं?',
    allAnswered: 'आपने सभी प्रश्नों के उत्तर दे दिए हैं।',
    someUnanswered: (count) =>
      `${count} प्रश्न का उत्तर बाक़ी है। किसी प्रश्न पर लौटने के लिए उसकी संख्या चुनें।`,
    isFinal: 'समीक्षा के लिए रखे उत्तर भी गिने जाते हैं। जमा करने के बाद कुछ बदला नहीं जा सकता।',
    goBack: 'उत्तर देते रहें',
    shortcuts: 'कीबोर्ड शॉर्टकट चालू रखें',
    keys: { choose: 'चुनें', move: 'अगला, पिछला', flag: 'समीक्षा', clear: 'हटाएँ' },
  },
);

export const roomText = defineText(
  {
    timeLeft: 'Time left',
    saved: 'Saved',
    waiting: (count: number) => `${count} waiting`,
    offline: 'No connection. Keep answering: your choices are kept here and sent when it returns.',
    notKept:
      'This device’s storage is full or blocked. Do not reload or close this page until it says “Saved”.',
    offlineNotKept: 'No connection. Keep answering: your choices are sent when it returns.',
    minutesLeft: 'Less than 2 minutes left.',
    secondsLeft: 'Less than 30 seconds left.',
    timeAdded: 'You have been given more time.',
    overruled: (numbers: string) =>
      `Your unsent choices for these questions were not used, because they were changed on the other device: ${numbers}. Please look at them again.`,
    timeUp: 'Time is up',
    submitting: 'Submitting your answers',
    keepOpen: 'Please keep this page open.',
    stillTrying:
      'We cannot reach the portal yet, and will keep trying. Answers that were already saved count even if this page is closed.',
    otherTab: 'This exam is now open in another tab',
    otherDevice: 'This exam is now open on another device',
    onePlace: 'You can answer in only one place at a time. Your saved answers are safe.',
    stillHere: (count: number) => `Choices still waiting on this device: ${count}.`,
    sendingFromHere: 'We are sending them now. Keep the portal open until this notice goes.',
    takeBack:
      'Your exam is open on another device. To send them, open the exam here and press “Continue here”.',
    leaveTitle: 'Leave the exam?',
    clockGoesOn:
      'The clock keeps running while you are away. At 00:00 the exam ends, with the answers that have reached us.',
    stay: 'Stay in the exam',
    leave: 'Leave anyway',
    continueHere: 'Continue here',
    keptHere: 'Your choices are kept on this device.',
    updated: 'The portal has been updated',
    reloadToGoOn: 'Reload this page to carry on with the exam. Your answers are safe.',
    reload: 'Reload',
    ended: 'This exam has ended',
    uncounted: (count: number) =>
      `Every saved answer has been marked. Choices from this device that did not arrive before the end, and so do not count: ${count}.`,
    voided: 'This attempt has been cancelled',
    sitAgain: 'The support team has set it aside. It does not count, and you can start afresh.',
  },
  {
    timeLeft: 'बचा समय',
    saved: 'सहेजा गया',
    waiting: (count) => `${count} भेजना बाक़ी`,
    offline: 'कनेक्शन नहीं है। उत्तर देते रहें: वे यहाँ सुरक्षित हैं और कनेक्शन लौटते ही भेजे जाएँगे।',
    notKept: 'इस डिवाइस का स्टोरेज भरा या बंद है। “सहेजा गया” दिखने तक पेज रीलोड या बंद न करें।',
    offlineNotKept: 'कनेक्शन नहीं है। उत्तर देते रहें: कनेक्शन लौटते ही वे भेजे जाएँगे।',
    minutesLeft: '2 मिनट से कम समय बचा है।',
    secondsLeft: '30 सेकंड से कम समय बचा है।',
    timeAdded: 'आपको अतिरिक्त समय दिया गया है।',
    overruled: (numbers) =>
      `इन प्रश्नों के आपके बिना भेजे उत्तर नहीं लिए गए, क्योंकि वे दूसरे डिवाइस पर बदले जा चुके थे: ${numbers}। कृपया इन्हें फिर देख लें।`,
    timeUp: 'समय समाप्त',
    submitting: 'आपके उत्तर जमा हो रहे हैं',
    keepOpen: 'कृपया यह पेज खुला रखें।',
    stillTrying:
      'पोर्टल से अभी संपर्क नहीं हो पा रहा, कोशिश जारी है। जो उत्तर सहेजे जा चुके हैं, वे यह पेज बंद होने पर भी गिने जाएँगे।',
    otherTab: 'यह परीक्षा अब दूसरे टैब में खुली है',
    otherDevice: 'यह परीक्षा अब दूसरे डिवाइस पर खुली है',
    onePlace: 'एक समय में एक ही जगह से उत्तर दिए जा सकते हैं। आपके सहेजे गए उत्तर सुरक्षित हैं।',
    stillHere: (count) => `इस डिवाइस पर रुके हुए उत्तर: ${count}।`,
    sendingFromHere: 'हम इन्हें भेज रहे हैं। यह सूचना हटने तक पोर्टल खुला रखें।',
    takeBack:
      'आपकी परीक्षा दूसरे डिवाइस पर खुली है। इन्हें भेजने के लिए परीक्षा यहाँ खोलें और “यहीं जारी रखें” दबाएँ।',
    leaveTitle: 'परीक्षा से बाहर जाएँ?',
    clockGoesOn:
      'आपके बाहर रहने पर भी घड़ी चलती रहेगी। 00:00 पर परीक्षा उन्हीं उत्तरों के साथ समाप्त हो जाएगी जो हम तक पहुँच चुके होंगे।',
    stay: 'परीक्षा में रहें',
    leave: 'फिर भी बाहर जाएँ',
    continueHere: 'यहीं जारी रखें',
    keptHere: 'आपके उत्तर इस डिवाइस पर सुरक्षित हैं।',
    updated: 'पोर्टल अपडेट हो गया है',
    reloadToGoOn: 'परीक्षा जारी रखने के लिए यह पेज फिर से लोड करें। आपके उत्तर सुरक्षित हैं।',
    reload: 'फिर से लोड करें',
    ended: 'यह परीक्षा समाप्त हो गई है',
    uncounted: (count) =>
      `सहेजे गए सभी उत्तर जाँच लिए गए हैं। इस डिवाइस के जो उत्तर समाप्ति से पहले नहीं पहुँचे और इसलिए नहीं गिने गए: ${count}।`,
    voided: 'यह प्रयास रद्द कर दिया गया है',
    sitAgain: 'सहायता टीम ने इसे रद्द किया है। यह गिना नहीं जाएगा और आप नए सिरे से शुरू कर सकते हैं।',
  },
);
