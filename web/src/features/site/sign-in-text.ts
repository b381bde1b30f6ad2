import { credentialText } from '@domain/people/credential-text';
import { defineText } from '@domain/text/language';

export const signInText = defineText(
  {
    title: 'Candidate login',
    lead: 'Your Application ID and password were sent to your registered mobile and e-mail. Once you have chosen your own password, use that.',
    ...credentialText.en,
    codeShown: 'Security code shown',
    codeEntry: 'Enter the security code',
    refreshCode: 'Show another security code',
    signIn: 'Sign in',
    forgot: 'Forgot password',
    forgotTip: 'Fill in the Application ID and click',
    guide: 'Show Guide',
    newHere: 'Not registered yet?',
    apply: 'Apply Online',
    mandatory: 'Application ID, Password, Security Code are Mandatory fields',
    wrongCode: 'Please Enter Correct Security Code',
    rejected:
      'Either Application ID or Password is Incorrect. Please login again using correct credentials',
    tooMany: 'Too many wrong passwords. Wait a few minutes, or use Forgot password.',
    replaced:
      'The password that we sent was for your first sign-in only. Use the one that you chose then, or Forgot password.',
    endedTitle: 'You have been signed out',
    ended:
      'This happens when your password or contacts change, or when you log out in another tab. Sign in again with your newest password.',
  },
  {
    title: 'अभ्यर्थी लॉग इन',
    lead: 'आपकी आवेदन आईडी और पासवर्ड आपके पंजीकृत मोबाइल और ईमेल पर भेजे गए थे। अपना पासवर्ड चुन लेने के बाद वही इस्तेमाल करें।',
    ...credentialText.hi,
    codeShown: 'दिखाया गया सुरक्षा कोड',
    codeEntry: 'सुरक्षा कोड लिखें',
    refreshCode: 'दूसरा सुरक्षा कोड दिखाएँ',
    signIn: 'साइन इन करें',
    forgot: 'पासवर्ड भूल गए',
    forgotTip: 'आवेदन आईडी भरें और क्लिक करें',
    guide: 'मार्गदर्शिका देखें',
    newHere: 'अभी पंजीकरण नहीं किया?',
    apply: 'ऑनलाइन आवेदन',
    mandatory: 'आवेदन आईडी, पासवर्ड और सुरक्षा कोड भरना ज़रूरी है',
    wrongCode: 'कृपया सही सुरक्षा कोड लिखें',
    rejected: 'आवेदन आईडी या पासवर्ड ग़लत है। कृपया सही विवरण से फिर लॉग इन करें',
    tooMany: 'कई बार ग़लत पासवर्ड डाला गया। कुछ मिनट रुकें, या “पासवर्ड भूल गए” चुनें।',
    replaced:
      'हमारा भेजा पासवर्ड केवल पहले साइन इन के लिए था। तब चुना हुआ अपना पासवर्ड लिखें, या “पासवर्ड भूल गए” चुनें।',
    endedTitle: 'आप साइन आउट हो गए हैं',
    ended:
      'पासवर्ड या संपर्क बदलने पर, या दूसरे टैब में लॉग आउट करने पर ऐसा होता है। अपने सबसे नए पासवर्ड से फिर साइन इन करें।',
  },
);
