import { execFile } from 'node:child_process';
import { isBuiltin } from 'node:module';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { COMMANDS } from '../../tools/cli';
import { SOURCE_ROOT } from '../../tools/stack/paths';

const ENTRIES = [
  'tools/chayan.js',
  'tools/commands/build-web.ts',
  'tools/stack/emulators-process.js',
  'functions/src/index.ts',
  'web/src/**/*.tsx',
  'web/service-worker.ts',
  ...Object.values(COMMANDS).flatMap(({ module, help }) => (help ? `tools/${module}.ts` : [])),
];

test("the package holds every file that an operator's command imports, and depends on every package", async () => {
  const [pack, { metafile }] = await Promise.all([
    promisify(execFile)('npm', ['pack', '--dry-run', '--json'], { cwd: SOURCE_ROOT }),
    build({
      absWorkingDir: SOURCE_ROOT,
      entryPoints: ENTRIES,
      outdir: 'unwritten',
      write: false,
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      packages: 'external',
      metafile: true,
    }),
  ]);
  const packed = JSON.parse(pack.stdout)[0].files.map(({ path }) => path);
  expect(Object.keys(metafile.inputs).filter((file) => !packed.includes(file))).toEqual([]);

  const imported = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path))
    .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
  expect(imported).toContain('react');
  expect(imported.filter((name) => !(name in manifest.dependencies))).toEqual([]);
});
