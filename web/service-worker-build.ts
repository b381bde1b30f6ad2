import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Manifest } from 'vite';

interface BuiltWeb {
  outDir: string;
  /** The built files that a source module, such as `index.html`, needs in order to run. */
  filesOf: (source: string) => string[];
}

/** The exams, and the screens that follow them. */
const PAGES = ['exam/initial-exam', 'exam/final-exam', 'payment/result', 'account/complete'];

/** Those pages' files, with the parts of the SDK that they load late. */
function assetsOf(manifest: Manifest, filesOf: BuiltWeb['filesOf']): string[] {
  const chunks = new Map(Object.values(manifest).map((chunk) => [chunk.file, chunk]));
  const pages = PAGES.map((page) => `src/features/${page}-page.tsx`);
  const files = new Set(['index.html', ...pages].flatMap(filesOf));
  for (const file of files) {
    const late = chunks.get(file)?.dynamicImports?.filter((key) => key.includes('firebase/')) ?? [];
    for (const more of late.flatMap(filesOf)) files.add(more);
  }
  return [...files].map((file) => `/${file}`);
}

export async function buildServiceWorker({ outDir, filesOf }: BuiltWeb): Promise<void> {
  const read = (file: string) => readFile(join(outDir, file), 'utf8');
  const manifest = JSON.parse(await read('manifest.json')) as Manifest;
  const code = assetsOf(manifest, filesOf);
  const sources = (await Promise.all([...code, 'app.html'].map(read))).join();
  const hostedSettings = '/__/firebase/init.json';
  await build({
    entryPoints: [fileURLToPath(new URL('service-worker.ts', import.meta.url))],
    outfile: join(outDir, 'exam-worker.js'),
    bundle: true,
    minify: true,
    define: {
      BUILD: JSON.stringify({
        version: createHash('sha256').update(sources).digest('hex').slice(0, 12),
        assets: code,
        // A deployed page cannot start without this. A local build has its values built in.
        settings: sources.includes(hostedSettings) ? [hostedSettings] : [],
      }),
    },
  });
}
