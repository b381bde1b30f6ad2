import { Failure } from './failure';

/** After one refusal, App Check does not ask again for a day unless the page is reloaded. */
export function browserRefused(cause?: unknown): Failure {
  const text = {
    en: 'The portal’s check against robots (reCAPTCHA) did not pass this browser, so nothing was sent. Switch between Wi-Fi and mobile data, turn off any VPN or ad blocker, and reload this page. If it happens again, use another phone, or write to the support address at the foot of the page.',
    hi: 'पोर्टल की रोबोट-जाँच (reCAPTCHA) ने इस ब्राउज़र को पास नहीं किया, इसलिए कुछ नहीं भेजा गया। वाई-फ़ाई और मोबाइल डेटा में से दूसरे पर जाएँ, VPN या ऐड ब्लॉकर बंद करें, और यह पेज फिर से लोड करें। फिर भी ऐसा हो तो दूसरा फ़ोन लें, या पेज के नीचे दिए सहायता पते पर लिखें।',
  };
  return new Failure({ reason: 'browser-refused', text }, cause);
}
