import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { buildFunctions } from '../../tools/stack/builds';
import { useTempFolders } from '../support/temp-folder';

const project = useTempFolders()();
beforeAll(() => buildFunctions(project));

const SPREADSHEET_CODE = /["']xlsx["'/]|\/\/ .*(?:spreadsheets\/|workbook|fflate)/;

const read = (file: string) => readFileSync(join(project, 'functions/lib', file), 'utf8');
const filesIn = (code: string, pattern: RegExp) =>
  [...code.matchAll(pattern)].map(([, file]) => file);

/** All the built code that a function can come to load, at its start or later. */
function codeOf(audience: string): string {
  const index = read('index.js');
  const own = filesIn(index, new RegExp(`import\\("\\./(${audience}-\\w+\\.js)"\\)`, 'g'));
  expect(own).toHaveLength(1);
  const files = new Set([...own, ...filesIn(index, /(?:from|import) "\.\/(.+?)"/g)]);
  for (const file of files) {
    for (const next of filesIn(read(file), /(?:from |import |import\()"\.\/(.+?)"/g))
      files.add(next);
  }
  return [index, ...[...files].map(read)].join('\n');
}

test.each(['candidate', 'public', 'webhook', 'urgent-message'])(
  'the %s function loads no spreadsheet code',
  (audience) => expect(SPREADSHEET_CODE.exec(codeOf(audience))?.[0]).toBeUndefined(),
);

test('the admin function is seen to hold spreadsheet code', () => {
  expect(SPREADSHEET_CODE.test(codeOf('admin'))).toBe(true);
});
