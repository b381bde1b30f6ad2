// Model-written sample data, in English and Hindi.
import type { SampleRow } from './sample-row';

export const REASONING: SampleRow[] = [
  [
    'Which number comes next: 5, 10, 15, 20?',
    'अगली संख्या कौन-सी है: 5, 10, 15, 20?',
    ['22', '25', '30', '35'],
    'b',
  ],
  [
    'Which number comes next: 3, 6, 12, 24?',
    'अगली संख्या कौन-सी है: 3, 6, 12, 24?',
    ['30', '36', '42', '48'],
    'd',
  ],
  [
    'Which number comes next: 1, 4, 9, 16, 25?',
    'अगली संख्या कौन-सी है: 1, 4, 9, 16, 25?',
    ['36', '40', '45', '49'],
    'a',
  ],
  [
    'Which letter comes next: A, C, E, G?',
    'अगला अक्षर कौन-सा है: A, C, E, G?',
    ['F', 'H', 'I', 'J'],
    'c',
  ],
  [
    'Which one does not belong with the others?',
    'इनमें से कौन बाकी तीन से अलग है?',
    [
      ['Mango', 'आम'],
      ['Carrot', 'गाजर'],
      ['Banana', 'केला'],
      ['Pineapple', 'अनानास'],
    ],
    'b',
  ],
  [
    'Doctor is to hospital as teacher is to what?',
    'डॉक्टर का जो संबंध अस्पताल से है, वही शिक्षक का किससे है?',
    [
      ['School', 'विद्यालय'],
      ['Market', 'बाज़ार'],
      ['Factory', 'कारखाना'],
      ['Court', 'न्यायालय'],
    ],
    'a',
  ],
  [
    'Three pens cost ₹45. What do five such pens cost?',
    'तीन पेन की कीमत ₹45 है। ऐसे पाँच पेन की कीमत कितनी होगी?',
    ['₹60', '₹65', '₹75', '₹90'],
    'c',
  ],
  [
    'Today is Monday. What day will it be 10 days from today?',
    'आज सोमवार है। आज से 10 दिन बाद कौन-सा दिन होगा?',
    [
      ['Tuesday', 'मंगलवार'],
      ['Wednesday', 'बुधवार'],
      ['Thursday', 'गुरुवार'],
      ['Friday', 'शुक्रवार'],
    ],
    'c',
  ],
  [
    'Asha is taller than Bina. Bina is taller than Charu. Charu is taller than Divya. Who is the shortest?',
    'आशा बीना से लंबी है। बीना चारु से लंबी है। चारु दिव्या से लंबी है। सबसे कम लंबाई किसकी है?',
    [
      ['Asha', 'आशा'],
      ['Bina', 'बीना'],
      ['Charu', 'चारु'],
      ['Divya', 'दिव्या'],
    ],
    'd',
  ],
  [
    'A bus travels at 40 km an hour. How far does it go in 3 hours?',
    'एक बस 40 किमी प्रति घंटे की चाल से चलती है। वह 3 घंटे में कितनी दूर जाएगी?',
    [
      ['80 km', '80 किमी'],
      ['120 km', '120 किमी'],
      ['140 km', '140 किमी'],
      ['160 km', '160 किमी'],
    ],
    'b',
  ],
  [
    'You face north and turn right twice, a quarter turn each time. Which way do you face now?',
    'आपका मुँह उत्तर की ओर है। आप दो बार दाएँ मुड़ते हैं, हर बार 90 अंश। अब आपका मुँह किस ओर है?',
    [
      ['South', 'दक्षिण'],
      ['East', 'पूर्व'],
      ['West', 'पश्चिम'],
      ['North', 'उत्तर'],
    ],
    'a',
  ],
  [
    'If CAT is written as DBU, how is DOG written?',
    'यदि CAT को DBU लिखा जाता है, तो DOG को कैसे लिखा जाएगा?',
    ['CNF', 'EOH', 'FQI', 'EPH'],
    'd',
  ],
  ['What is 25% of 200?', '200 का 25% कितना है?', ['25', '40', '50', '75'], 'c'],
  [
    "How is your mother's brother's daughter related to you?",
    'आपकी माँ के भाई की बेटी से आपका क्या रिश्ता है?',
    [
      ['Cousin', 'ममेरी बहन'],
      ['Niece', 'भतीजी'],
      ['Aunt', 'मौसी'],
      ['Sister-in-law', 'भाभी'],
    ],
    'a',
  ],
  [
    'Which number is missing: 90, 80, 70, __, 50?',
    'छूटी हुई संख्या कौन-सी है: 90, 80, 70, __, 50?',
    ['55', '60', '65', '75'],
    'b',
  ],
  [
    'In a queue, Ravi is 4th from the front and 6th from the back. How many people are in the queue?',
    'एक कतार में रवि आगे से चौथा और पीछे से छठा है। कतार में कुल कितने लोग हैं?',
    ['9', '10', '11', '12'],
    'a',
  ],
  [
    'What is the average of 10, 20 and 60?',
    '10, 20 और 60 का औसत क्या है?',
    ['15', '20', '25', '30'],
    'd',
  ],
  [
    'A meeting starts at 10:45 and lasts 50 minutes. When does it end?',
    'एक बैठक 10:45 पर शुरू होकर 50 मिनट चलती है। वह कब समाप्त होगी?',
    ['11:15', '11:25', '11:35', '11:45'],
    'c',
  ],
  [
    'Which of these fractions is the largest?',
    'इनमें से सबसे बड़ी भिन्न कौन-सी है?',
    ['1/2', '3/4', '1/4', '2/5'],
    'b',
  ],
  [
    'Two people finish a job in 6 days. Working at the same pace, how many days will four people take?',
    'दो लोग एक काम 6 दिन में पूरा करते हैं। उसी गति से चार लोग वह काम कितने दिन में करेंगे?',
    ['3', '4', '8', '12'],
    'a',
  ],
  [
    'Meena is 12 and her brother is half her age. How old will he be when she is 20?',
    'मीना 12 वर्ष की है और उसके भाई की उम्र उससे आधी है। जब मीना 20 वर्ष की होगी, तब भाई की उम्र क्या होगी?',
    ['8', '10', '12', '14'],
    'd',
  ],
];
