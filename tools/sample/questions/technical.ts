// Model-written sample data, in English and Hindi.
import type { SampleRow } from './sample-row';

export const TECHNICAL: SampleRow[] = [
  [
    'What does CPU stand for?',
    'CPU का पूरा नाम क्या है?',
    [
      'Computer Power Unit',
      'Central Processing Unit',
      'Central Programming Utility',
      'Control Panel Unit',
    ],
    'b',
  ],
  [
    'Which of these loses its contents when the power goes off?',
    'बिजली बंद होने पर इनमें से किसका डेटा मिट जाता है?',
    ['RAM', 'ROM', 'SSD', 'DVD'],
    'a',
  ],
  ['How many bits make one byte?', 'एक बाइट में कितने बिट होते हैं?', ['2', '4', '8', '16'], 'c'],
  [
    'In Windows, which shortcut undoes the last action?',
    'विंडोज़ में पिछला काम रद्द (undo) करने का शॉर्टकट कौन-सा है?',
    ['Ctrl + C', 'Ctrl + V', 'Ctrl + P', 'Ctrl + Z'],
    'd',
  ],
  [
    'Which of these is an operating system?',
    'इनमें से कौन ऑपरेटिंग सिस्टम है?',
    ['Firefox', 'Linux', 'Excel', 'Photoshop'],
    'b',
  ],
  [
    'Which of these is an input device?',
    'इनमें से कौन इनपुट डिवाइस है?',
    [
      ['Keyboard', 'कीबोर्ड'],
      ['Mouse', 'माउस'],
      ['Scanner', 'स्कैनर'],
      ['All of the above', 'उपर्युक्त सभी'],
    ],
    'd',
  ],
  [
    'Which spreadsheet formula adds the cells from A1 to A5?',
    'स्प्रेडशीट में A1 से A5 तक के सेल जोड़ने का सूत्र कौन-सा है?',
    ['=SUM(A1:A5)', '=COUNT(A1:A5)', '=MAX(A1:A5)', '=AVERAGE(A1:A5)'],
    'a',
  ],
  [
    'What does HTTPS add to HTTP?',
    'HTTP की तुलना में HTTPS में क्या अतिरिक्त होता है?',
    [
      ['Larger pictures', 'बड़ी तस्वीरें'],
      ['Free data', 'मुफ़्त डेटा'],
      ['Encryption', 'एन्क्रिप्शन'],
      ['Spell checking', 'वर्तनी की जाँच'],
    ],
    'c',
  ],
  [
    'What is phishing?',
    'फ़िशिंग क्या है?',
    [
      ['Tricking people into giving away details', 'धोखे से लोगों की निजी जानकारी लेना'],
      ['Searching the web for a file that was deleted', 'मिटाई गई फ़ाइल को वेब पर खोजना'],
      ['Compressing a folder', 'फ़ोल्डर को कंप्रेस करना'],
      ['Updating a driver', 'ड्राइवर अपडेट करना'],
    ],
    'a',
  ],
  [
    'Which of these units is the largest?',
    'इनमें से सबसे बड़ी इकाई कौन-सी है?',
    [
      ['Kilobyte', 'किलोबाइट'],
      ['Terabyte', 'टेराबाइट'],
      ['Megabyte', 'मेगाबाइट'],
      ['Gigabyte', 'गीगाबाइट'],
    ],
    'b',
  ],
  [
    'What does DNS do?',
    'DNS क्या करता है?',
    [
      ['Cools the processor', 'प्रोसेसर को ठंडा रखता है'],
      ['Scans the attachments of e-mails for viruses', 'ई-मेल के अटैचमेंट में वायरस खोजता है'],
      ['Prints web pages', 'वेब पेज छापता है'],
      ['Finds the IP address for a name', 'डोमेन नाम का IP पता खोजता है'],
    ],
    'd',
  ],
  [
    'What is the binary number 101 in decimal?',
    'बाइनरी संख्या 101 का दशमलव मान क्या है?',
    ['3', '4', '5', '6'],
    'c',
  ],
  [
    'Which of these is a valid IPv4 address?',
    'इनमें से कौन-सा मान्य IPv4 पता है?',
    ['192.168.1.10', '192.168.1.300', '192.168.1.1.10', '192-168-1-10'],
    'a',
  ],
  [
    'Which language is used to query a relational database?',
    'रिलेशनल डेटाबेस से जानकारी निकालने के लिए कौन-सी भाषा प्रयोग होती है?',
    ['HTML', 'SQL', 'CSS', 'SMTP'],
    'b',
  ],
  [
    'Which HTML tag breaks a line?',
    'HTML में पंक्ति तोड़ने के लिए कौन-सा टैग है?',
    ['<b>', '<img>', '<br>', '<title>'],
    'c',
  ],
  [
    'Which device forwards data between networks?',
    'कौन-सा उपकरण एक नेटवर्क से दूसरे नेटवर्क में डेटा भेजता है?',
    [
      ['Monitor', 'मॉनिटर'],
      ['Projector', 'प्रोजेक्टर'],
      ['Webcam', 'वेबकैम'],
      ['Router', 'राउटर'],
    ],
    'd',
  ],
  [
    'What is a backup?',
    'बैकअप क्या होता है?',
    [
      ['A spare copy of data', 'डेटा की अतिरिक्त प्रति'],
      ['A faster internet connection', 'तेज़ इंटरनेट कनेक्शन'],
      ['A kind of virus', 'एक प्रकार का वायरस'],
      ['A screen saver', 'स्क्रीन सेवर'],
    ],
    'a',
  ],
  [
    'Which file extension belongs to an Excel workbook?',
    'एक्सेल वर्कबुक का फ़ाइल एक्सटेंशन कौन-सा है?',
    ['.docx', '.xlsx', '.pptx', '.jpeg'],
    'b',
  ],
  [
    'What does the HTTP status 404 mean?',
    'HTTP स्टेटस 404 का क्या अर्थ है?',
    [
      ['Success', 'सफल'],
      ['Moved permanently', 'स्थायी रूप से स्थानांतरित'],
      ['Not found', 'नहीं मिला'],
      ['Server error', 'सर्वर में त्रुटि'],
    ],
    'c',
  ],
  [
    'What does a firewall do?',
    'फ़ायरवॉल क्या करता है?',
    [
      ['Keeps the computer from overheating', 'कंप्यूटर को ज़्यादा गर्म होने से बचाता है'],
      ['Charges the battery', 'बैटरी चार्ज करता है'],
      ['Adds storage', 'स्टोरेज बढ़ाता है'],
      ['Filters network traffic', 'नेटवर्क ट्रैफ़िक को छानता है'],
    ],
    'd',
  ],
  [
    'Which command checks whether another computer on a network answers?',
    'नेटवर्क पर दूसरा कंप्यूटर जवाब दे रहा है या नहीं, यह कौन-सी कमांड जाँचती है?',
    ['copy', 'ping', 'mkdir', 'echo'],
    'b',
  ],
];
