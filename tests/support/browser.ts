import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { stack } from '../../tools/drivers/stack';

export { expect };

/** Firestore's transport probes this image when it goes offline, and the policy rightly blocks it. */
const CONNECTIVITY_PROBE = /google\.com\/images\/cleardot\.gif/;

interface Fixtures {
  errorWatch: { watch(context: BrowserContext): void; expected: RegExp[] };
  /** Lets console or page errors that match pass, such as `/status of 400/` for a refused call. */
  expectErrors(...patterns: RegExp[]): void;
  /** A page in a browser profile of its own, watched for errors like the first. */
  openDevice(options?: BrowserContextOptions): Promise<Page>;
}

/** Playwright's `test` on the test stack. It fails on any console or page error not expected. */
export const test = base.extend<Fixtures>({
  baseURL: stack.portalUrl,

  errorWatch: async ({}, use) => {
    const errors: string[] = [];
    const expected = [CONNECTIVITY_PROBE];
    const watch = (context: BrowserContext) => {
      context.on('weberror', (failure) => errors.push(String(failure.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error')
          errors.push(`${message.text()} (${message.location().url})`);
      });
    };
    await use({ watch, expected });
    const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
    expect(unexpected, 'console and page errors').toEqual([]);
  },

  context: async ({ context, errorWatch }, use) => {
    errorWatch.watch(context);
    await use(context);
  },

  expectErrors: ({ errorWatch }, use) =>
    use((...patterns) => errorWatch.expected.push(...patterns)),

  openDevice: async ({ browser, errorWatch }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      errorWatch.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
