import { tabStorage } from '@web/firebase/browser-storage';
import { isSiteChromeHidden } from '@web/ui/layout/site-chrome';

const RETRY_MILLISECONDS = 3000;
const LAST_RELOAD_KEY = 'chayan.reloaded-at';

async function reloadIfItWouldHelp(): Promise<void> {
  const justReloaded =
    Date.now() - Number(tabStorage.getItem(LAST_RELOAD_KEY)) < 10 * RETRY_MILLISECONDS;
  // An exam has all of its code already, and must not be interrupted.
  // Without storage nothing would stop it reloading again and again, or keep what was typed.
  if (tabStorage.isBlocked()) return;
  if (justReloaded || isSiteChromeHidden.get() || !navigator.onLine) return;
  if (!(await fetch('/app', { method: 'HEAD', cache: 'no-store' })).ok) return;
  tabStorage.setItem(LAST_RELOAD_KEY, String(Date.now()));
  location.reload();
}

/**
 * Code fails to arrive when the signal drops, or when a deploy has replaced it. A browser never
 * retries a failed module, so only a reload mends the page. Forms keep their drafts through it.
 */
export function recoverFromLostCode(): void {
  const attempt = () => void reloadIfItWouldHelp().catch(() => undefined);
  const begin = () => {
    attempt();
    setInterval(attempt, RETRY_MILLISECONDS);
  };
  addEventListener('vite:preloadError', begin, { once: true });
}
