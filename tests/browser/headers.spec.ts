import { expect, test } from '../support/browser';

test('every page comes with the protective headers, and is checked for freshness', async ({
  request,
}) => {
  for (const path of [
    '/',
    '/apply',
    '/finalexam',
    '/adminuser/assets/x',
    '/calls',
    '/exam-worker.js',
  ]) {
    expect((await request.get(path)).headers()).toMatchObject({
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'strict-transport-security': expect.stringContaining('max-age='),
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-cache',
    });
  }
});

test('an address under /calls that is no call is not served as an unguarded page', async ({
  request,
}) => {
  expect((await request.get('/calls/nothing')).status()).toBe(404);
});

test('a hashed file is cached for a year, and a missing one is not answered with a page', async ({
  request,
}) => {
  const [script] = /\/assets\/[\w.-]+\.js/.exec(await (await request.get('/')).text());
  expect((await request.get(script)).headers()['cache-control']).toContain('immutable');
  expect((await request.get('/assets/from-an-older-release.js')).status()).toBe(404);
});

test('a script that gets into a page does not run', async ({ page, expectErrors }) => {
  expectErrors(/inline script/);
  await page.goto('/');
  const ran = await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'window.ran = true';
    document.body.append(script);
    return 'ran' in window;
  });
  expect(ran).toBe(false);
});
