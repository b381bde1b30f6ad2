// Model-written sample data, in English and Hindi.
import type { Grades, SampleRow } from './sample-row';

export const JUDGEMENT: SampleRow<Grades>[] = [
  [
    'Your manager points out a mistake in your work. What do you do?',
    'आपके प्रबंधक आपके काम में एक गलती बताते हैं। आप क्या करेंगे?',
    [
      ['Thank them, fix it and learn why it happened', 'धन्यवाद देकर उसे सुधारेंगे और कारण समझेंगे'],
      ['Explain that you had too much work to do that day', 'बताएँगे कि उस दिन काम बहुत ज़्यादा था'],
      ['Blame a colleague', 'किसी सहकर्मी पर दोष डालेंगे'],
      ['Fix it without saying anything', 'बिना कुछ कहे उसे सुधार देंगे'],
    ],
    [3, 1, 0, 2],
  ],
  [
    'A teammate looks upset all morning. What do you do?',
    'एक साथी सुबह से परेशान दिख रहा है। आप क्या करेंगे?',
    [
      ['Carry on as usual', 'रोज़ की तरह काम करते रहेंगे'],
      ['Joke about it in front of others', 'सबके सामने उसका मज़ाक उड़ाएँगे'],
      ['Ask in private if all is well', 'अकेले में उसका हाल पूछेंगे'],
      ['Give them room and be kind through the day', 'उसे समय देंगे और दिन भर नरमी से पेश आएँगे'],
    ],
    [1, 0, 3, 2],
  ],
  [
    'An e-mail makes you angry. What do you do?',
    'एक ई-मेल पढ़कर आपको गुस्सा आ जाता है। आप क्या करेंगे?',
    [
      ['Send a sharp reply at once', 'तुरंत तीखा जवाब भेज देंगे'],
      ['Calm down, then reply politely', 'शांत होकर विनम्रता से जवाब देंगे'],
      ['Ask a colleague how they would read it', 'किसी सहकर्मी से उस पर राय लेंगे'],
      ['Never reply', 'कभी जवाब नहीं देंगे'],
    ],
    [0, 3, 2, 1],
  ],
  [
    'You see that you will miss a deadline. What do you do?',
    'आपको लगता है कि काम समय पर पूरा नहीं होगा। आप क्या करेंगे?',
    [
      ['Work late and report if it is still unfinished', 'देर तक काम करेंगे और पूरा न होने पर बताएँगे'],
      ['Claim that it is finished', 'कह देंगे कि काम पूरा हो गया'],
      ['Mention it only when asked', 'पूछे जाने पर ही बताएँगे'],
      ['Say so early and agree on a new plan', 'पहले ही बताकर नई योजना तय करेंगे'],
    ],
    [2, 0, 1, 3],
  ],
  [
    'A friend gets the promotion that you wanted. What do you do?',
    'जो पदोन्नति आप चाहते थे, वह आपके मित्र को मिल जाती है। आप क्या करेंगे?',
    [
      ['Avoid them for a while', 'कुछ समय उससे दूर रहेंगे'],
      ['Congratulate them and ask how you can improve', 'बधाई देंगे और अपने सुधार के लिए सलाह लेंगे'],
      ['Tell others that it was unfair', 'दूसरों से कहेंगे कि पक्षपात हुआ है'],
      ['Congratulate them and move on', 'बधाई देकर आगे बढ़ जाएँगे'],
    ],
    [1, 3, 0, 2],
  ],
  [
    'Two teammates are arguing loudly. What do you do?',
    'दो साथी ज़ोर-ज़ोर से बहस कर रहे हैं। आप क्या करेंगे?',
    [
      ['Help each to hear the other', 'दोनों को एक-दूसरे की बात समझने में मदद करेंगे'],
      ['Suggest that they take a short break', 'थोड़ा विराम लेने का सुझाव देंगे'],
      ['Join in on the side of the one you like more', 'अपने पसंदीदा साथी की ओर से बहस में कूद पड़ेंगे'],
      ['Walk away', 'वहाँ से चले जाएँगे'],
    ],
    [3, 2, 0, 1],
  ],
  [
    'A new colleague asks the same question again. What do you do?',
    'एक नया सहकर्मी वही सवाल दोबारा पूछता है। आप क्या करेंगे?',
    [
      ['Call them slow', 'उसे नासमझ कहेंगे'],
      ['Tell them to go and ask somebody else this time', 'कहेंगे कि इस बार किसी और से पूछ लो'],
      ['Share your notes', 'अपने नोट्स दे देंगे'],
      ['Explain it patiently in another way', 'धैर्य से दूसरे तरीके से समझाएँगे'],
    ],
    [0, 1, 2, 3],
  ],
  [
    'The team turns down your idea. What do you do?',
    'टीम आपका सुझाव नहीं मानती। आप क्या करेंगे?',
    [
      ['Accept it quietly', 'चुपचाप मान लेंगे'],
      ['Stop offering ideas', 'सुझाव देना बंद कर देंगे'],
      ['Ask why, and support the chosen plan', 'कारण पूछेंगे और चुनी गई योजना में साथ देंगे'],
      ['Make sure that the chosen plan does not work', 'कोशिश करेंगे कि चुनी गई योजना विफल हो जाए'],
    ],
    [2, 1, 3, 0],
  ],
  [
    'You feel nervous before an interview. What do you do?',
    'साक्षात्कार से पहले आपको घबराहट हो रही है। आप क्या करेंगे?',
    [
      ['Breathe slowly and go over your preparation', 'धीरे-धीरे साँस लेंगे और अपनी तैयारी दोहराएँगे'],
      ['Pretend that you feel nothing', 'दिखाएँगे कि कोई घबराहट नहीं है'],
      ['Skip the interview', 'साक्षात्कार में नहीं जाएँगे'],
      ['Talk to a friend', 'किसी मित्र से बात करेंगे'],
    ],
    [3, 1, 0, 2],
  ],
  [
    'You spoke rudely to a colleague while stressed. What do you do?',
    'तनाव में आपने एक सहकर्मी से रूखी बात कह दी। आप क्या करेंगे?',
    [
      ['Hope that they forget', 'उम्मीद करेंगे कि वह भूल जाए'],
      ['Say that they deserved it', 'कहेंगे कि वह इसी लायक था'],
      ['Apologise sincerely', 'सच्चे मन से माफ़ी माँगेंगे'],
      ['Be especially polite the next time you meet', 'अगली बार विशेष विनम्रता से मिलेंगे'],
    ],
    [1, 0, 3, 2],
  ],
  [
    'You are praised for work that the whole team did. What do you do?',
    'पूरी टीम के काम के लिए केवल आपकी प्रशंसा होती है। आप क्या करेंगे?',
    [
      ['Say that you did it all alone', 'कहेंगे कि सब आपने अकेले किया'],
      ['Share the credit there and then', 'उसी समय टीम को श्रेय देंगे'],
      ['Thank the team later in private', 'बाद में अकेले में टीम को धन्यवाद देंगे'],
      ['Say nothing', 'कुछ नहीं कहेंगे'],
    ],
    [0, 3, 2, 1],
  ],
  [
    'You have more tasks than you can finish today. What do you do?',
    'आज आपके पास इतना काम है कि पूरा नहीं हो सकता। आप क्या करेंगे?',
    [
      ['Start with those that seem most urgent to you', 'जो सबसे ज़रूरी लगे, उससे शुरू करेंगे'],
      ['Give up and go home', 'सब छोड़कर घर चले जाएँगे'],
      ['Rush through all of them', 'सब काम जल्दबाज़ी में निपटाएँगे'],
      ['Agree on priorities with your manager', 'प्रबंधक के साथ प्राथमिकताएँ तय करेंगे'],
    ],
    [2, 0, 1, 3],
  ],
  [
    'Someone keeps interrupting you in a meeting. What do you do?',
    'बैठक में कोई बार-बार आपकी बात काटता है। आप क्या करेंगे?',
    [
      ['Stay silent for the rest of the meeting', 'बाकी बैठक में चुप रहेंगे'],
      ['Politely ask to finish your point', 'विनम्रता से अपनी बात पूरी करने देने को कहेंगे'],
      ['Shout over them', 'उससे ऊँची आवाज़ में चिल्लाएँगे'],
      ['Speak to them after the meeting', 'बैठक के बाद उससे बात करेंगे'],
    ],
    [1, 3, 0, 2],
  ],
  [
    'You hear a rumour about a colleague. What do you do?',
    'आप एक सहकर्मी के बारे में अफ़वाह सुनते हैं। आप क्या करेंगे?',
    [
      ['Keep it from spreading and discourage the gossip', 'उसे फैलने नहीं देंगे और ऐसी बातों से रोकेंगे'],
      ['Change the subject', 'बात बदल देंगे'],
      ['Post it in the team chat', 'टीम के चैट में डाल देंगे'],
      ['Listen for more details', 'और बातें सुनना चाहेंगे'],
    ],
    [3, 2, 0, 1],
  ],
  [
    'Your office brings in software that you do not know. What do you do?',
    'कार्यालय में ऐसा सॉफ़्टवेयर आता है जो आपको नहीं आता। आप क्या करेंगे?',
    [
      ['Refuse to use it', 'उसे चलाने से मना कर देंगे'],
      ['Keep to the old way for as long as you can', 'जब तक हो सके, पुराने तरीके से काम करेंगे'],
      ['Wait for the training session', 'प्रशिक्षण का इंतज़ार करेंगे'],
      ['Practise, and ask for help', 'अभ्यास करेंगे और मदद माँगेंगे'],
    ],
    [0, 1, 2, 3],
  ],
  [
    'You fail a test that you had prepared for. What do you do?',
    'तैयारी के बाद भी आप एक परीक्षा में असफल हो जाते हैं। आप क्या करेंगे?',
    [
      ['Rest, then try again in the same way', 'आराम करके उसी तरह फिर प्रयास करेंगे'],
      ['Put it down to bad luck', 'इसे बदकिस्मती मान लेंगे'],
      ['Find your weak areas and try again', 'अपनी कमियाँ पहचानकर फिर प्रयास करेंगे'],
      ['Decide never to try again', 'फिर कभी प्रयास न करने का निश्चय करेंगे'],
    ],
    [2, 1, 3, 0],
  ],
  [
    'A quiet teammate has not spoken in a discussion. What do you do?',
    'चर्चा में एक शांत स्वभाव का साथी कुछ नहीं बोला। आप क्या करेंगे?',
    [
      ['Gently invite their view', 'सहजता से उसकी राय पूछेंगे'],
      ['Assume that they agree', 'मान लेंगे कि वह सहमत है'],
      ['Say that they are of no use', 'कहेंगे कि वह किसी काम का नहीं'],
      ['Ask what they thought once it is over', 'चर्चा के बाद उसकी राय पूछेंगे'],
    ],
    [3, 1, 0, 2],
  ],
  [
    'A colleague asks for help while you are busy. What do you do?',
    'आप व्यस्त हैं और एक सहकर्मी मदद माँगता है। आप क्या करेंगे?',
    [
      ['Say yes, then forget', 'हाँ कहकर भूल जाएँगे'],
      ['Snap at them', 'उसे झिड़क देंगे'],
      ['Ask how urgent it is and fix a time', 'पूछेंगे कि कितना ज़रूरी है और समय तय करेंगे'],
      ['Suggest someone else who is free to help', 'किसी ऐसे साथी का नाम बताएँगे जो खाली हो'],
    ],
    [1, 0, 3, 2],
  ],
  [
    'A colleague follows customs that are new to you. What do you do?',
    'एक सहकर्मी के रीति-रिवाज़ आपके लिए नए हैं। आप क्या करेंगे?',
    [
      ['Make fun of them', 'उनका मज़ाक उड़ाएँगे'],
      ['Respect them and take a friendly interest', 'उनका सम्मान करेंगे और अपनेपन से रुचि लेंगे'],
      ['Stay polite and talk only about work', 'विनम्र रहेंगे और केवल काम की बात करेंगे'],
      ['Keep your distance', 'दूरी बनाए रखेंगे'],
    ],
    [0, 3, 2, 1],
  ],
  [
    'You find an error of yours that nobody has noticed. What do you do?',
    'आपको अपनी एक गलती मिलती है जिस पर किसी का ध्यान नहीं गया। आप क्या करेंगे?',
    [
      ['Correct it quietly', 'चुपचाप सुधार देंगे'],
      ['Hide the evidence', 'सबूत छिपा देंगे'],
      ['Wait to see whether anybody ever notices it', 'देखेंगे कि किसी का ध्यान जाता है या नहीं'],
      ['Correct it and tell those affected', 'उसे सुधारेंगे और प्रभावित लोगों को बताएँगे'],
    ],
    [2, 0, 1, 3],
  ],
  [
    'A worry at home is affecting your work. What do you do?',
    'घर की एक चिंता आपके काम पर असर डाल रही है। आप क्या करेंगे?',
    [
      ['Bottle it up', 'मन में ही दबाए रखेंगे'],
      ['Tell your manager and seek support', 'प्रबंधक को बताकर सहयोग माँगेंगे'],
      ['Take it out on customers', 'ग्राहकों पर गुस्सा निकालेंगे'],
      ['Take short breaks to clear your mind', 'मन शांत करने के लिए छोटे विराम लेंगे'],
    ],
    [1, 3, 0, 2],
  ],
];
