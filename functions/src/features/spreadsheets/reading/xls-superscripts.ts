import { RUN_END_MARK, RUN_START_MARKS, type VerticalAlign } from './superscripts';

// SheetJS skips the formatting runs of an .xls file, so that 10² would arrive as 102. This reads
// only those runs. Record numbers and layouts are those of Microsoft's [MS-XLS].
const RECORD = {
  font: 0x31,
  continuation: 0x3c,
  sheet: 0x85,
  style: 0xe0,
  strings: 0xfc,
  stringCell: 0xfd,
} as const;

interface Run {
  start: number;
  font: number;
}

interface SuperscriptCell {
  sheet: number;
  row: number;
  column: number;
  mark(text: string): string;
}

/** Each record with the continuation records that follow it. */
function* records(stream: Buffer) {
  for (let at = 0; at + 4 <= stream.length;) {
    const record = { offset: at, type: stream.readUInt16LE(at), pieces: [] as Buffer[] };
    do {
      const end = at + 4 + stream.readUInt16LE(at + 2);
      record.pieces.push(stream.subarray(at + 4, end));
      at = end;
    } while (at + 4 <= stream.length && stream.readUInt16LE(at) === RECORD.continuation);
    yield record;
  }
}

/** The runs of every shared string, in order. */
function stringRuns(pieces: Buffer[]): Run[][] {
  const table = Buffer.concat(pieces);
  let total = 0;
  const breaks = new Set(pieces.map((piece) => (total += piece.length)));
  let at = 8;
  const take = (bytes: number) => table.readUIntLE((at += bytes) - bytes, bytes);
  const strings: Run[][] = [];
  while (at < table.length) {
    const length = take(2);
    const flags = take(1);
    const runCount = flags & 8 ? take(2) : 0;
    const phoneticBytes = flags & 4 ? take(4) : 0;
    let width = 1 + (flags & 1);
    for (let character = 0; character < length; character++) {
      // Text that crosses into a continuation record states its character width again.
      if (breaks.has(at)) width = 1 + (take(1) & 1);
      at += width;
    }
    strings.push(Array.from({ length: runCount }, () => ({ start: take(2), font: take(2) })));
    at += phoneticBytes;
  }
  return strings;
}

/** The text cells of a workbook stream that hold a superscript or a subscript. */
export function superscriptCells(stream: Buffer): SuperscriptCell[] {
  const fonts: (VerticalAlign | undefined)[] = [];
  const styleFonts: number[] = [];
  const sheetOffsets: number[] = [];
  const cells: SuperscriptCell[] = [];
  let strings: Run[][] = [];
  // Font numbers skip 4.
  const alignOf = ({ font }: Run) => fonts[font > 4 ? font - 1 : font];
  let sheet = -1;
  for (const { offset, type, pieces } of records(stream)) {
    const [body = Buffer.alloc(0)] = pieces;
    if (sheetOffsets.includes(offset)) sheet = sheetOffsets.indexOf(offset);
    if (type === RECORD.font)
      fonts.push(([undefined, 'superscript', 'subscript'] as const)[body.readUInt16LE(8)]);
    if (type === RECORD.style) styleFonts.push(body.readUInt16LE(0));
    if (type === RECORD.sheet) sheetOffsets.push(body.readUInt32LE(0));
    if (type === RECORD.strings && fonts.some(Boolean)) strings = stringRuns(pieces);
    if (type !== RECORD.stringCell) continue;
    const cellFont = { start: 0, font: styleFonts[body.readUInt16LE(4)] ?? 0 };
    const runs = [cellFont, ...(strings[body.readUInt32LE(6)] ?? [])];
    if (!runs.some(alignOf)) continue;
    const mark = (text: string) =>
      runs
        .map((run, index) => {
          const align = alignOf(run);
          const piece = text.slice(run.start, runs[index + 1]?.start);
          return align ? RUN_START_MARKS[align] + piece + RUN_END_MARK : piece;
        })
        .join('');
    cells.push({ sheet, row: body.readUInt16LE(0), column: body.readUInt16LE(2), mark });
  }
  return cells;
}
