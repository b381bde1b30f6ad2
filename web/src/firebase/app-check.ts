import { initializeApp } from 'firebase/app';
import { getToken, initializeAppCheck, ReCaptchaEnterpriseProvider } from 'firebase/app-check';
import { SECOND } from '@domain/time';
import { browserRefused } from './browser-refused';
import { project } from './project';

const PATIENCE = 10 * SECOND;

/** The SDK asks for reCAPTCHA's script once. If the signal is down then, no token would ever come. */
function fetchScriptAgain({ target }: Event): void {
  if (!(target instanceof HTMLScriptElement && target.src.includes('/recaptcha/'))) return;
  const again = Object.assign(document.createElement('script'), {
    src: target.src,
    onload: target.onload,
  });
  setTimeout(() => target.replaceWith(again), 3 * SECOND);
}

/**
 * Gives the way to get a token for a call. App Check has an app of its own: on the shared one, Auth
 * and Firestore would wait for reCAPTCHA before every sign-in and every answer.
 */
export function startAppCheck(siteKey: string): () => Promise<string> {
  addEventListener('error', fetchScriptAgain, true);
  const appCheck = initializeAppCheck(initializeApp(project, 'app-check'), {
    provider: new ReCaptchaEnterpriseProvider(siteKey),
    isTokenAutoRefreshEnabled: true,
  });
  return () =>
    new Promise<string>((resolve, reject) => {
      setTimeout(() => reject(new Error('App Check gave no token')), PATIENCE);
      getToken(appCheck).then(({ token }) => resolve(token), reject);
    }).catch(async (error: unknown) => {
      // If the portal itself answers, the connection is not what failed.
      await fetch('/favicon.svg', {
        method: 'HEAD',
        cache: 'no-store',
        signal: AbortSignal.timeout(PATIENCE),
      });
      throw browserRefused(error);
    });
}
