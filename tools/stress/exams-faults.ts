import type { BrowserContext, Page } from '@playwright/test';

export const SAVES = /documents:commit/;
export const CALLS = /\/calls\/candidate/;

/** The next requests reach the server, and their replies never reach the page. */
export async function loseReplies(context: BrowserContext, url: RegExp, times = 1) {
  await context.route(
    url,
    async (route) => {
      // Either step fails if the page has gone meanwhile, which loses the reply just as well.
      await route.fetch().catch(() => undefined);
      await route.abort('connectionreset').catch(() => undefined);
    },
    { times },
  );
}

/** Call before opening a page. Playwright's own clock would replace the timers too. */
export async function makeClockSettable(context: BrowserContext) {
  await context.addInitScript(`{
    const wall = Date.now.bind(Date);
    Date.now = () => wall() + Number(localStorage.getItem('wall-clock-error'));
  }`);
}

/** Sets the device's clock wrong by this much, for its later pages too. */
export async function setClockError(page: Page, milliseconds: number) {
  await page.evaluate(`localStorage.setItem('wall-clock-error', ${milliseconds})`);
}

export async function shownSeconds(page: Page): Promise<number> {
  const [minutes = NaN, seconds = NaN] = (await page.getByRole('timer').innerText())
    .split(':')
    .map(Number);
  return minutes * 60 + seconds;
}

/** Waits until the page could reload offline. */
export async function workerReady(page: Page) {
  await page.evaluate(`(async () => {
    while ((await navigator.serviceWorker.getRegistration())?.active?.state !== 'activated')
      await new Promise((resolve) => setTimeout(resolve, 50));
  })()`);
}
