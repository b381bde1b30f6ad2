// Model-written sample data, in English and Hindi.
import type { SampleRow } from './sample-row';

export const CUSTOMER_SERVICE: SampleRow[] = [
  [
    'What does BPO stand for?',
    'BPO का पूरा नाम क्या है?',
    [
      'Business Product Ordering',
      'Business Process Outsourcing',
      'Branch Performance Optimisation',
      'Basic Phone Operations',
    ],
    'b',
  ],
  [
    'What is an inbound call?',
    'इनबाउंड कॉल क्या होती है?',
    [
      ['A call from a customer to the centre', 'ग्राहक की ओर से केंद्र को आई कॉल'],
      ['A call from the centre to a new customer', 'केंद्र की ओर से नए ग्राहक को की गई कॉल'],
      ['A call between two agents', 'दो एजेंटों के बीच की कॉल'],
      ['A dropped call', 'बीच में कटी कॉल'],
    ],
    'a',
  ],
  [
    'In a call centre, what does AHT stand for?',
    'कॉल सेंटर में AHT का पूरा नाम क्या है?',
    ['Agent Help Tool', 'Automatic Hold Transfer', 'Average Handle Time', 'Annual Hiring Target'],
    'c',
  ],
  [
    'What should you do before putting a caller on hold?',
    'कॉल को होल्ड पर रखने से पहले क्या करना चाहिए?',
    [
      ['Nothing', 'कुछ नहीं'],
      ['Ask them to call again some other day', 'किसी और दिन कॉल करने को कहना'],
      ['Close their ticket', 'उनका टिकट बंद करना'],
      ['Explain why and ask permission', 'कारण बताकर अनुमति लेना'],
    ],
    'd',
  ],
  [
    'A caller is angry. What is the best first step?',
    'कॉल करने वाला ग्राहक नाराज़ है। सबसे अच्छा पहला कदम क्या है?',
    [
      ['Listen and acknowledge the problem', 'बात सुनना और समस्या को स्वीकार करना'],
      ['Read out the company policy word for word', 'कंपनी की नीति शब्दशः पढ़कर सुनाना'],
      ['End the call', 'कॉल काट देना'],
      ['Raise your voice', 'आवाज़ ऊँची करना'],
    ],
    'a',
  ],
  [
    'What does CSAT measure?',
    'CSAT से क्या मापा जाता है?',
    [
      ['Call volume', 'कॉल की संख्या'],
      ['Customer satisfaction', 'ग्राहक संतुष्टि'],
      ['Computer speed', 'कंप्यूटर की गति'],
      ['Attendance across all shifts', 'सभी पालियों की उपस्थिति'],
    ],
    'b',
  ],
  [
    'What is first call resolution?',
    'फ़र्स्ट कॉल रिज़ॉल्यूशन क्या है?',
    [
      ['Answering on the first ring', 'पहली घंटी पर कॉल उठाना'],
      ['Taking the first call of the working day', 'दिन की पहली कॉल लेना'],
      ['Solving the issue in one call', 'एक ही कॉल में समस्या सुलझाना'],
      ["Passing a trainee's first test", 'प्रशिक्षु की पहली परीक्षा पास करना'],
    ],
    'c',
  ],
  [
    'What must you do before sharing account details with a caller?',
    'कॉल करने वाले को खाते की जानकारी देने से पहले क्या करना ज़रूरी है?',
    [
      ['Offer a discount', 'छूट देना'],
      ['Ask them to rate the service', 'सेवा की रेटिंग माँगना'],
      ['Transfer the call', 'कॉल ट्रांसफ़र करना'],
      ['Verify their identity', 'उनकी पहचान सत्यापित करना'],
    ],
    'd',
  ],
  [
    'Which of these should an agent never ask a customer for?',
    'एजेंट को ग्राहक से इनमें से क्या कभी नहीं माँगना चाहिए?',
    [
      ['Their name', 'उनका नाम'],
      ['Their ATM PIN', 'उनका एटीएम पिन'],
      ['Their order number', 'उनका ऑर्डर नंबर'],
      ['A good time to call back', 'दोबारा कॉल करने का सही समय'],
    ],
    'b',
  ],
  [
    'What does SLA stand for?',
    'SLA का पूरा नाम क्या है?',
    [
      'Service Level Agreement',
      'Sales Lead Analysis',
      'Staff Leave Application',
      'Standard Language Assessment',
    ],
    'a',
  ],
  [
    'What does it mean to escalate a complaint?',
    'शिकायत को एस्केलेट करने का क्या अर्थ है?',
    [
      ['To delete it', 'उसे मिटा देना'],
      ['To mark it as solved without any action', 'बिना कार्रवाई के उसे हल मान लेना'],
      ['To pass it to a higher level', 'उसे ऊपरी स्तर पर भेजना'],
      ['To argue about it', 'उस पर बहस करना'],
    ],
    'c',
  ],
  [
    'What is an IVR?',
    'IVR क्या है?',
    [
      ['A kind of headset', 'एक प्रकार का हेडसेट'],
      ['A monthly report on each agent', 'हर एजेंट की मासिक रिपोर्ट'],
      ['A salary slip', 'वेतन पर्ची'],
      ['An automated phone menu', 'स्वचालित फ़ोन मेन्यू'],
    ],
    'd',
  ],
  [
    'What is CRM software used for?',
    'CRM सॉफ़्टवेयर किस काम आता है?',
    [
      ['Keeping customer records and contacts', 'ग्राहकों का विवरण और बातचीत दर्ज रखने के'],
      ['Editing photographs', 'फ़ोटो संपादित करने के'],
      ['Removing viruses', 'वायरस हटाने के'],
      ['Designing buildings', 'इमारतों के नक्शे बनाने के'],
    ],
    'a',
  ],
  [
    'Which of these is a non-voice process?',
    'इनमें से कौन नॉन-वॉइस प्रक्रिया है?',
    [
      ['Telephone sales', 'फ़ोन पर बिक्री'],
      ['E-mail support', 'ई-मेल सहायता'],
      ['A phone helpline', 'फ़ोन हेल्पलाइन'],
      ['A telephone survey', 'फ़ोन पर सर्वेक्षण'],
    ],
    'b',
  ],
  [
    "You do not know the answer to a customer's question. What should you do?",
    'आपको ग्राहक के प्रश्न का उत्तर नहीं पता। आपको क्या करना चाहिए?',
    [
      ['Guess', 'अंदाज़े से बता देना'],
      ['Change the subject', 'बात बदल देना'],
      ['Say that you will find out, and do so', 'पता करने का भरोसा देना और पता करके बताना'],
      ['Say that it is not your job', 'कहना कि यह आपका काम नहीं'],
    ],
    'c',
  ],
  [
    'What happens in a warm transfer?',
    'वॉर्म ट्रांसफ़र में क्या होता है?',
    [
      ['The caller goes back to the end of the queue', 'ग्राहक फिर से कतार के अंत में चला जाता है'],
      ['The call is cut', 'कॉल कट जाती है'],
      ['The caller gets a refund', 'ग्राहक को पैसे वापस मिलते हैं'],
      ['You brief the next agent first', 'आप पहले अगले एजेंट को मामला समझाते हैं'],
    ],
    'd',
  ],
  [
    'Which reply shows empathy?',
    'किस उत्तर में सहानुभूति झलकती है?',
    [
      ['I can see why that is upsetting.', 'मैं आपकी परेशानी समझता हूँ।'],
      ['You should have read the terms first.', 'आपको पहले शर्तें पढ़नी चाहिए थीं।'],
      ['That is not my problem.', 'यह मेरी समस्या नहीं है।'],
      ['Everybody has to wait.', 'इंतज़ार तो सबको करना पड़ता है।'],
    ],
    'a',
  ],
  [
    'Why do agents write notes after a call?',
    'कॉल के बाद एजेंट नोट्स क्यों लिखते हैं?',
    [
      ['To practise typing', 'टाइपिंग के अभ्यास के लिए'],
      ['So that the next agent knows the history', 'ताकि अगले एजेंट को पूरी बात पता रहे'],
      ['To delay the next call', 'अगली कॉल टालने के लिए'],
      ['To share them with friends', 'मित्रों को दिखाने के लिए'],
    ],
    'b',
  ],
  [
    'An agent handles 48 calls in 6 hours. What is the average number of calls an hour?',
    'एक एजेंट 6 घंटे में 48 कॉल संभालता है। प्रति घंटे औसतन कितनी कॉल हुईं?',
    ['6', '7', '8', '9'],
    'c',
  ],
  [
    'How should a support call end?',
    'सहायता कॉल का अंत कैसे होना चाहिए?',
    [
      ['By hanging up as soon as you have finished speaking', 'अपनी बात पूरी होते ही फ़ोन रखकर'],
      ['With a long hold', 'लंबे होल्ड के साथ'],
      ['In silence', 'चुप्पी के साथ'],
      ['With a summary and thanks', 'सारांश और धन्यवाद के साथ'],
    ],
    'd',
  ],
  [
    'What is cross-selling?',
    'क्रॉस-सेलिंग क्या है?',
    [
      ['Offering a related product', 'संबंधित उत्पाद का सुझाव देना'],
      ['Selling to an angry customer', 'नाराज़ ग्राहक को बेचना'],
      ['Selling below cost', 'लागत से कम पर बेचना'],
      ['Cancelling an order', 'ऑर्डर रद्द करना'],
    ],
    'a',
  ],
];
