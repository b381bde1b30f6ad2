// Model-written sample data, in English and Hindi.
import type { SampleRow } from './sample-row';

export const COMMUNICATION: SampleRow[] = [
  [
    'Fill in the blank: She ___ to the office every day.',
    'रिक्त स्थान भरिए: She ___ to the office every day.',
    ['go', 'goes', 'going', 'gone'],
    'b',
  ],
  [
    'Fill in the blank: I have lived here ___ 2019.',
    'रिक्त स्थान भरिए: I have lived here ___ 2019.',
    ['since', 'for', 'during', 'by'],
    'a',
  ],
  [
    'Fill in the blank: He is ___ honest man.',
    'रिक्त स्थान भरिए: He is ___ honest man.',
    ['a', 'some', 'an', 'many'],
    'c',
  ],
  [
    'Fill in the blank: We look forward to ___ from you.',
    'रिक्त स्थान भरिए: We look forward to ___ from you.',
    ['hear', 'heard', 'be heard', 'hearing'],
    'd',
  ],
  [
    'Fill in the blank: The customers left ___ bags at the desk.',
    'रिक्त स्थान भरिए: The customers left ___ bags at the desk.',
    ['there', 'their', "they're", 'theirs'],
    'b',
  ],
  [
    'Which word is spelt correctly?',
    'किस शब्द की वर्तनी सही है?',
    ['Receive', 'Recieve', 'Receeve', 'Riceive'],
    'a',
  ],
  [
    'Which word is closest in meaning to "brief"?',
    'कौन-सा शब्द अर्थ में "brief" के सबसे निकट है?',
    ['Detailed', 'Loud', 'Short', 'Careless'],
    'c',
  ],
  [
    'Which word is the opposite of "polite"?',
    '"polite" का विलोम कौन-सा है?',
    ['Gentle', 'Formal', 'Patient', 'Rude'],
    'd',
  ],
  [
    'Which sentence is correct?',
    'कौन-सा वाक्य सही है?',
    ["I didn't knew that.", "I didn't know that.", 'I not knew that.', "I doesn't know that."],
    'b',
  ],
  [
    'What is the past tense of "teach"?',
    '"teach" का भूतकाल रूप क्या है?',
    ['Taught', 'Teached', 'Thought', 'Teaching'],
    'a',
  ],
  [
    'Which request is the most polite?',
    'कौन-सा अनुरोध सबसे विनम्र है?',
    [
      'Send the file now.',
      'Why have you still not sent the file?',
      'Could you send the file, please?',
      'I want the file.',
    ],
    'c',
  ],
  [
    'Which closing suits a formal e-mail?',
    'औपचारिक ई-मेल के अंत में क्या लिखना उचित है?',
    ['See you later', 'Bye for now', 'Lots of love', 'Kind regards'],
    'd',
  ],
  [
    'What is active listening?',
    'सक्रिय श्रवण (active listening) क्या है?',
    [
      [
        'Attending fully and checking your understanding',
        'पूरे ध्यान से सुनना और अपनी समझ की पुष्टि करना',
      ],
      ['Planning your reply while the other person speaks', 'दूसरे के बोलते समय अपना जवाब सोचना'],
      ['Listening while you walk', 'चलते हुए सुनना'],
      ['Agreeing with everything', 'हर बात से सहमत होना'],
    ],
    'a',
  ],
  [
    'Which of these is non-verbal communication?',
    'इनमें से कौन अशाब्दिक संचार है?',
    [
      ['Eye contact', 'नज़रें मिलाना'],
      ['Posture', 'शारीरिक मुद्रा'],
      ['Facial expression', 'चेहरे के भाव'],
      ['All of the above', 'उपर्युक्त सभी'],
    ],
    'd',
  ],
  [
    "What should an e-mail's subject line do?",
    'ई-मेल की विषय पंक्ति में क्या होना चाहिए?',
    [
      ['Hold the whole of the message', 'पूरा संदेश'],
      ['State the purpose briefly', 'संक्षेप में उद्देश्य'],
      ['Greet the reader', 'पाठक का अभिवादन'],
      ['Stay empty', 'कुछ नहीं'],
    ],
    'b',
  ],
  [
    'Which of these is an open question?',
    'इनमें से कौन-सा खुला प्रश्न (open question) है?',
    [
      ['Is the light on?', 'क्या बत्ती जल रही है?'],
      ['Did you pay the bill last month?', 'क्या आपने पिछले महीने बिल भरा था?'],
      ['How can I help you?', 'मैं आपकी किस प्रकार मदद करूँ?'],
      ['Are you at home?', 'क्या आप घर पर हैं?'],
    ],
    'c',
  ],
  [
    'How is a message in ALL CAPITALS usually taken?',
    'पूरी तरह बड़े अक्षरों (CAPITALS) में लिखा संदेश आम तौर पर कैसा माना जाता है?',
    [
      ['As shouting', 'चिल्लाने जैसा'],
      ['As a mark of respect', 'सम्मान का संकेत'],
      ['As a secret', 'गोपनीय'],
      ['As an apology', 'क्षमा-याचना'],
    ],
    'a',
  ],
  [
    'Which e-mail field hides a recipient from the other recipients?',
    'ई-मेल का कौन-सा खाना किसी प्राप्तकर्ता को बाकी प्राप्तकर्ताओं से छिपाता है?',
    ['To', 'Cc', 'Bcc', 'Subject'],
    'c',
  ],
  [
    'What does it mean to paraphrase?',
    '"paraphrase" करने का क्या अर्थ है?',
    [
      ['To repeat something word for word', 'किसी बात को शब्दशः दोहराना'],
      ['To restate it in your own words', 'उसे अपने शब्दों में कहना'],
      ['To disagree with it', 'उससे असहमत होना'],
      ['To say it louder', 'उसे ज़ोर से कहना'],
    ],
    'b',
  ],
  [
    'Which of these is a barrier to communication?',
    'इनमें से कौन संचार में बाधा है?',
    [
      ['Simple words', 'सरल शब्द'],
      ['A clear and steady voice', 'साफ़ और स्थिर आवाज़'],
      ['Useful examples', 'उपयोगी उदाहरण'],
      ['Unfamiliar jargon', 'अपरिचित तकनीकी शब्द'],
    ],
    'd',
  ],
  [
    'What does "to call off a meeting" mean?',
    '"to call off a meeting" का क्या अर्थ है?',
    [
      ['To cancel it', 'बैठक रद्द करना'],
      ['To start it', 'बैठक शुरू करना'],
      ['To join it by phone', 'फ़ोन से बैठक में जुड़ना'],
      ['To record it', 'बैठक रिकॉर्ड करना'],
    ],
    'a',
  ],
];
