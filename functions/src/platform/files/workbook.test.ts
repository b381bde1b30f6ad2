import { expect, test } from 'vitest';
import { cellsOf } from '../../../../tests/support/spreadsheet-files';
import { sheetOf, writeWorkbook } from './workbook';

async function written(kind, values) {
  const column = { header: 'value', kind, value: (value) => value };
  const { bytes, rows } = await writeWorkbook([sheetOf('Sheet', [column], values)]);
  expect(rows).toBe(values.length);
  return cellsOf(bytes).map(({ value }) => value);
}

test("users' text stays text", async () => {
  const texts = [
    '=1+1',
    '+91 98765',
    '@SUM(A1)',
    '007',
    '9876543210',
    '<img src=x>',
    '_x0041_',
    'a\u0007b',
    'क्षितिज 😀',
  ];
  const cells = await written('text', texts);
  expect(cells.map(({ t, v, z, f }) => ({ t, v, z, f }))).toEqual(
    texts.map((v) => ({ t: 's', v, z: '@', f: undefined })),
  );
});

test.each([
  ['day', '2007-03-31', '2007-03-31'],
  ['day', '1970-01-01', '1970-01-01'],
  ['time', Date.parse('2027-01-31T18:29:59.999Z'), '2027-01-31 23:59:59'],
  ['time', Date.parse('2027-01-31T18:30:00Z'), '2027-02-01 00:00:00'],
  ['paise', 23600, '236.00'],
  ['number', 0, '0'],
])('the %s %s is a number shown as %s', async (kind, value, w) => {
  expect(await written(kind, [value])).toMatchObject([{ t: 'n', w }]);
});

test('a sheet longer than one piece keeps every row in order', async () => {
  const values = Array.from({ length: 8000 }, (_, index) => index);
  expect((await written('number', values)).map(({ v }) => v)).toEqual(values);
});
