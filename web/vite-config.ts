import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import type { InlineConfig } from 'vite';
import type { LocalStack } from './src/firebase/build-constants';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The README names these, `index.html` tells anything older, and lint holds the code to them. */
export const OLDEST_BROWSERS = ['chrome87', 'safari14.1'];

/** With `localStack` null, the bundler drops every line that serves local mode. */
export function viteConfig(localStack: LocalStack | null): InlineConfig {
  return {
    root: fromHere('.'),
    configFile: false,
    logLevel: 'warn',
    plugins: [react()],
    build: { target: OLDEST_BROWSERS },
    resolve: { alias: { '@domain': fromHere('../functions/src/domain'), '@web': fromHere('src') } },
    define: {
      LOCAL_STACK: JSON.stringify(localStack),
      APP_CHECK_SITE_KEY: JSON.stringify((!localStack && process.env.APP_CHECK_SITE_KEY) || null),
    },
  };
}
