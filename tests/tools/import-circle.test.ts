import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { circleThrough } from '../../tools/lint/import-circle.js';
import { useTempFolders } from '../support/temp-folder';

const tempFolder = useTempFolders();

function circleAmong(files: Record<string, string>) {
  const folder = tempFolder();
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code);
  return circleThrough(join(folder, 'a.ts'), './b')?.map((file) => basename(file));
}

test.each([
  "import { a } from './a';",
  "import type { A } from './a';",
  "export { a } from './a';",
  "const load = () => import('./a');",
])('a circle that closes with %s is found', (closing) => {
  const files = { 'a.ts': "import './b';", 'b.ts': "import './c';", 'c.tsx': closing };
  expect(circleAmong(files)).toEqual(['b.ts', 'c.tsx', 'a.ts']);
});

test('two ways to one file are no circle', () => {
  const files = { 'a.ts': "import './b'; import './c';", 'b.ts': "import './c';", 'c.ts': '' };
  expect(circleAmong(files)).toBeUndefined();
});
