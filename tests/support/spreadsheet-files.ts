import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { read, utils, write, type BookType } from 'xlsx';

export const HEADERS = [
  'question',
  ...['optionOne', 'optionTwo', 'optionThree', 'optionFour'],
  ...['weightageOne', 'weightageTwo', 'weightageThree', 'weightageFour'],
  'type',
  'correctAnswer',
];

/** A row under `HEADERS` for a question with a key. */
export function keyedRow(
  text: unknown,
  options: unknown[] = ['w', 'x', 'y', 'z'],
  key: unknown = 'B',
) {
  return [text, ...options, null, null, null, null, 'T', key];
}

/** Written by SheetJS, so that the reader is not tested only on the product's own files. */
export function workbookFile(
  sheets: Record<string, unknown[][]>,
  bookType: BookType = 'xlsx',
): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  }
  return write(book, { type: 'buffer', bookType, bookSST: true, compression: true });
}

export const tableFile = (...rows: unknown[][]) => workbookFile({ Sheet1: [HEADERS, ...rows] });

/** Edits an .xlsx file's XML, for what SheetJS cannot write. */
export function withXml(file: Buffer, part: string, from: string | RegExp, to: string): Buffer {
  const parts = unzipSync(file);
  const xml = strFromU8(parts[part]!);
  if (xml.search(from) < 0) throw new Error(`${part} does not hold ${from}`);
  return Buffer.from(zipSync({ ...parts, [part]: strToU8(xml.replace(from, to)) }, { level: 1 }));
}

/** The first sheet's cells, with their types and formats, by header. */
export function cellsOf(file: ArrayBuffer | Buffer) {
  const book = read(file, { dense: true, cellNF: true });
  const [headers, ...rows] = book.Sheets[book.SheetNames[0]!]!['!data']!;
  return rows.map((row) =>
    Object.fromEntries(headers!.map((header, column) => [header.v, row[column]])),
  );
}
