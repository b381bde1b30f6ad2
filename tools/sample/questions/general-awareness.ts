// Model-written sample data, in English and Hindi.
import type { SampleRow } from './sample-row';

export const GENERAL_AWARENESS: SampleRow[] = [
  [
    'On which date did the Constitution of India come into force?',
    'भारत का संविधान किस तारीख को लागू हुआ?',
    [
      ['15 August 1947', '15 अगस्त 1947'],
      ['26 November 1949', '26 नवंबर 1949'],
      ['26 January 1950', '26 जनवरी 1950'],
      ['2 October 1952', '2 अक्टूबर 1952'],
    ],
    'c',
  ],
  [
    "Which is India's central bank?",
    'भारत का केंद्रीय बैंक कौन-सा है?',
    [
      ['Reserve Bank of India', 'भारतीय रिज़र्व बैंक'],
      ['State Bank of India', 'भारतीय स्टेट बैंक'],
      ['Central Bank of India', 'सेंट्रल बैंक ऑफ़ इंडिया'],
      ['Punjab National Bank', 'पंजाब नैशनल बैंक'],
    ],
    'a',
  ],
  [
    'Which Indian mission landed on the Moon in August 2023?',
    'अगस्त 2023 में कौन-सा भारतीय मिशन चंद्रमा पर उतरा?',
    [
      ['Mangalyaan', 'मंगलयान'],
      ['Aditya-L1', 'आदित्य-एल1'],
      ['Chandrayaan-1', 'चंद्रयान-1'],
      ['Chandrayaan-3', 'चंद्रयान-3'],
    ],
    'd',
  ],
  [
    'In which year was GST introduced in India?',
    'भारत में जीएसटी किस वर्ष लागू हुआ?',
    ['2014', '2017', '2019', '2021'],
    'b',
  ],
  [
    "Which city hosted the G20 leaders' summit in September 2023?",
    'सितंबर 2023 में जी20 शिखर सम्मेलन किस शहर में हुआ?',
    [
      ['New Delhi', 'नई दिल्ली'],
      ['Mumbai', 'मुंबई'],
      ['Bengaluru', 'बेंगलुरु'],
      ['Ahmedabad', 'अहमदाबाद'],
    ],
    'a',
  ],
  [
    "Who wrote India's national anthem?",
    'भारत का राष्ट्रगान किसने लिखा?',
    [
      ['Bankim Chandra Chatterjee', 'बंकिम चंद्र चटर्जी'],
      ['Rabindranath Tagore', 'रवींद्रनाथ ठाकुर'],
      ['Sarojini Naidu', 'सरोजिनी नायडू'],
      ['Premchand', 'प्रेमचंद'],
    ],
    'b',
  ],
  [
    "Which is India's largest state by area?",
    'क्षेत्रफल की दृष्टि से भारत का सबसे बड़ा राज्य कौन-सा है?',
    [
      ['Madhya Pradesh', 'मध्य प्रदेश'],
      ['Maharashtra', 'महाराष्ट्र'],
      ['Uttar Pradesh', 'उत्तर प्रदेश'],
      ['Rajasthan', 'राजस्थान'],
    ],
    'd',
  ],
  [
    'In which event did Neeraj Chopra win gold at the Tokyo Olympics?',
    'नीरज चोपड़ा ने टोक्यो ओलंपिक में किस स्पर्धा में स्वर्ण पदक जीता?',
    [
      ['Long jump', 'लंबी कूद'],
      ['Weightlifting', 'भारोत्तोलन'],
      ['Javelin throw', 'भाला फेंक'],
      ['Shooting', 'निशानेबाज़ी'],
    ],
    'c',
  ],
  [
    'How many digits does an Aadhaar number have?',
    'आधार संख्या में कितने अंक होते हैं?',
    ['10', '12', '14', '16'],
    'b',
  ],
  [
    'From what age may a citizen vote in a Lok Sabha election?',
    'कोई नागरिक किस आयु से लोकसभा चुनाव में मतदान कर सकता है?',
    ['18', '20', '21', '25'],
    'a',
  ],
  [
    'In which city is ISRO headquartered?',
    'इसरो का मुख्यालय किस शहर में है?',
    [
      ['Hyderabad', 'हैदराबाद'],
      ['Chennai', 'चेन्नई'],
      ['Bengaluru', 'बेंगलुरु'],
      ['Thiruvananthapuram', 'तिरुवनंतपुरम'],
    ],
    'c',
  ],
  [
    'Who chaired the Drafting Committee of the Constitution?',
    'संविधान की प्रारूप समिति के अध्यक्ष कौन थे?',
    [
      ['Jawaharlal Nehru', 'जवाहरलाल नेहरू'],
      ['Rajendra Prasad', 'राजेंद्र प्रसाद'],
      ['Vallabhbhai Patel', 'वल्लभभाई पटेल'],
      ['B. R. Ambedkar', 'भीमराव आंबेडकर'],
    ],
    'd',
  ],
  [
    'In which state is the Statue of Unity?',
    'स्टैच्यू ऑफ़ यूनिटी किस राज्य में है?',
    [
      ['Gujarat', 'गुजरात'],
      ['Maharashtra', 'महाराष्ट्र'],
      ['Punjab', 'पंजाब'],
      ['Odisha', 'ओडिशा'],
    ],
    'a',
  ],
  [
    'What does UPI stand for?',
    'UPI का पूरा नाम क्या है?',
    [
      ['Universal Payment Instruction', 'यूनिवर्सल पेमेंट इंस्ट्रक्शन'],
      ['Unified Payments Interface', 'यूनिफ़ाइड पेमेंट्स इंटरफ़ेस'],
      ['United Postal Index', 'यूनाइटेड पोस्टल इंडेक्स'],
      ['Unique Personal Identity', 'यूनीक पर्सनल आइडेंटिटी'],
    ],
    'b',
  ],
  [
    'On which date is the International Day of Yoga observed?',
    'अंतरराष्ट्रीय योग दिवस किस तारीख को मनाया जाता है?',
    [
      ['8 March', '8 मार्च'],
      ['22 April', '22 अप्रैल'],
      ['5 June', '5 जून'],
      ['21 June', '21 जून'],
    ],
    'd',
  ],
  [
    'How many spokes does the Ashoka Chakra on the national flag have?',
    'राष्ट्रीय ध्वज के अशोक चक्र में कितनी तीलियाँ हैं?',
    ['12', '18', '24', '32'],
    'c',
  ],
  [
    'Which body replaced the Planning Commission in 2015?',
    '2015 में योजना आयोग का स्थान किस संस्था ने लिया?',
    [
      ['Finance Commission', 'वित्त आयोग'],
      ['NITI Aayog', 'नीति आयोग'],
      ['GST Council', 'जीएसटी परिषद'],
      ['Law Commission', 'विधि आयोग'],
    ],
    'b',
  ],
  [
    "Which team won the men's T20 Cricket World Cup in 2024?",
    '2024 का पुरुष टी20 क्रिकेट विश्व कप किस टीम ने जीता?',
    [
      ['India', 'भारत'],
      ['South Africa', 'दक्षिण अफ़्रीका'],
      ['Australia', 'ऑस्ट्रेलिया'],
      ['England', 'इंग्लैंड'],
    ],
    'a',
  ],
  [
    'Kaziranga National Park is in which state?',
    'काज़ीरंगा राष्ट्रीय उद्यान किस राज्य में है?',
    [
      ['Kerala', 'केरल'],
      ['Uttarakhand', 'उत्तराखंड'],
      ['Assam', 'असम'],
      ['West Bengal', 'पश्चिम बंगाल'],
    ],
    'c',
  ],
  [
    "Which is India's highest civilian award?",
    'भारत का सर्वोच्च नागरिक सम्मान कौन-सा है?',
    [
      ['Padma Vibhushan', 'पद्म विभूषण'],
      ['Param Vir Chakra', 'परमवीर चक्र'],
      ['Padma Shri', 'पद्म श्री'],
      ['Bharat Ratna', 'भारत रत्न'],
    ],
    'd',
  ],
  [
    'Which of these is a House of the Parliament of India?',
    'इनमें से कौन भारत की संसद का सदन है?',
    [
      ['Lok Sabha', 'लोकसभा'],
      ['Rajya Sabha', 'राज्यसभा'],
      ['Both A and B', 'A और B दोनों'],
      ['Neither A nor B', 'न A, न B'],
    ],
    'c',
  ],
];
