import { expect, test } from 'vitest';
import { needsRedirect } from './needs-redirect';

const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 16_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';

test.each([
  [`${IPHONE} Instagram 300.0.0`, true],
  [`${IPHONE} [FBAN/MessengerForiOS;FBAV/440.0]`, true],
  [`${ANDROID} [FB_IAB/FB4A;FBAV/440.0;]`, true],
  ['Opera/9.80 (Android; Opera Mini/36.2/119.132; U; en) Presto/2.12', true],
  [`${ANDROID} OPR/80.0.2254`, true],
  [`${ANDROID} UCBrowser/13.4.0`, true],
  [ANDROID.replace('K)', 'K; wv)'), true],
  [ANDROID, false],
  [`${ANDROID} SamsungBrowser/23.0`, false],
  [`${IPHONE} Safari/604.1`, false],
])('%s leaves the page to pay: %s', (userAgent, expected) => {
  expect(needsRedirect(userAgent)).toBe(expected);
});
