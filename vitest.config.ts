import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // Inside the checkout, as several checkouts may share one node_modules.
  cacheDir: '.chayan/vitest',
  resolve: { alias: { '@domain': folder('functions/src/domain'), '@web': folder('web/src') } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 150 } },
    isolate: false,
    setupFiles: ['tests/support/fresh-file.ts'],
    sequence: { setupFiles: 'list' },
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{functions/src,web,tools,tests/tools}/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'stack',
          include: ['tests/{rules,functions}/**/*.test.ts'],
          setupFiles: ['tools/drivers/stack.ts', 'tests/support/declared-places.ts'],
          fileParallelism: false,
        },
      },
    ],
  },
});
