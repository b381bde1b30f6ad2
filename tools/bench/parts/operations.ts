import { chromium } from '@playwright/test';
import { ensureChromium, findChromium } from '../../stack/chromium';
import { startTestStack } from '../../stack/test-stack';
import type { Figure } from '../bench';
import { startCountingProxy } from '../operations/counting-proxy';
import { createMeter, meterFunctions } from '../operations/meter';
import { progress } from '../stopwatch';

/** On the test stack, so that it can take the browser tests' steps, with real triggers. */
export async function measure(): Promise<Figure[]> {
  await ensureChromium();
  meterFunctions();
  const stack = await startTestStack({ web: true, onProgress: progress });
  const proxy = await startCountingProxy(stack.firestorePort);
  try {
    const { survey } = await import('../operations/survey');
    const options = { executablePath: findChromium(), proxy: { server: proxy.url } };
    const browser = await chromium.launch(options);
    return await survey(browser, createMeter(stack, proxy.traffic)).finally(() => browser.close());
  } finally {
    proxy.close();
    await stack.close();
  }
}
