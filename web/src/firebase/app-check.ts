import { initializeAppCheck, ReCaptchaEnterpriseProvider } from 'firebase/app-check';
import { app } from './app';

const RETRY_MILLISECONDS = 3000;

/** The SDK asks for reCAPTCHA's script once. If the signal is down then, every request would hang. */
function fetchScriptAgain({ target }: Event): void {
  if (!(target instanceof HTMLScriptElement && target.src.includes('/recaptcha/'))) return;
  const again = Object.assign(document.createElement('script'), {
    src: target.src,
    onload: target.onload,
  });
  setTimeout(() => target.replaceWith(again), RETRY_MILLISECONDS);
}

export function startAppCheck(siteKey: string): void {
  addEventListener('error', fetchScriptAgain, true);
  initializeAppCheck(app, {
    provider: new ReCaptchaEnterpriseProvider(siteKey),
    isTokenAutoRefreshEnabled: true,
  });
}
