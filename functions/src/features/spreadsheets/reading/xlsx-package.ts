import { inflateRawSync } from 'node:zlib';
import { Unzip, UnzipPassThrough, zipSync } from 'fflate';
import { IMPORT_LIMITS } from '../../../domain/questions/question-import';
import { RUN_END_MARK, RUN_START_MARKS, type VerticalAlign } from './superscripts';
import { cellCounter, NOT_A_SPREADSHEET, UnreadableFile } from './unreadable-file';

/** Error values of our own, put in cells that SheetJS would misread. */
export const UNCALCULATED = '#UNCALCULATED';
export const SHIFTED_CELL = '#SHIFTED';

const RUN =
  /(<(?:\w+:)?vertAlign val="(superscript|subscript)"[^]{0,600}?<(?:\w+:)?t(?: [^<>]*)?>)([^<]*)/g;
const ASTRAL_REFERENCE = /&#(x[\da-f]{5,6}|\d{5,7});/gi;
const FORMULA_WITHOUT_VALUE =
  /<c (?![^<>]*t="str")[^<>]*?\br="(\w+)"[^<>]*>(?:<f[^<>]*\/>|<f[^<>]*>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
const STYLED_CELL = /<c r="(\w+)"[^<>]*? s="(\d+)"[^<>/]*>[^]*?<\/c>/g;

/** Leaves an entry deflated, for zlib, which is several times as fast and can stop at a limit. */
class StillDeflated extends UnzipPassThrough {
  static override compression = 8;
}

function inflate(deflated: Buffer, maxOutputLength: number): Buffer {
  try {
    return inflateRawSync(deflated, { maxOutputLength });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UnreadableFile(
      `The file unpacks to more than ${IMPORT_LIMITS.unpackedBytes / 1024 / 1024} MB. Split it, and import each part.`,
    );
  }
}

/** Inflates the XML parts, counting real bytes rather than trusting the sizes that the file states. */
function unpack(bytes: Uint8Array): { parts: Map<string, string>; hasPictures: boolean } {
  const parts = new Map<string, string>();
  let hasPictures = false;
  let room = IMPORT_LIMITS.unpackedBytes;
  const archive = new Unzip((entry) => {
    hasPictures ||= entry.name.startsWith('xl/media/');
    if (!/\.(xml|rels)$/i.test(entry.name)) return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      chunks.push(chunk);
      if (!isLast) return;
      const stored = Buffer.concat(chunks);
      const xml = entry.compression === 0 ? stored : inflate(stored, room);
      room -= xml.length;
      parts.set(entry.name, xml.toString('latin1'));
    };
    entry.start();
  });
  archive.register(StillDeflated);
  archive.push(bytes, true);
  return { parts, hasPictures };
}

function references(text: string): string {
  return text.replace(/[^]/g, (unit) => `&#${unit.charCodeAt(0)};`);
}

/** The cell styles whose font is itself a superscript or a subscript. */
function shiftedStyles(styles: string): Set<string> {
  const items = (list: string, item: string) =>
    (new RegExp(`<${list}[ >][^]*?</${list}>`).exec(styles)?.[0] ?? '')
      .split(new RegExp(`<${item}(?=[ />])`))
      .slice(1);
  const fonts = items('fonts', 'font').map((font) => /vertAlign val="su/.test(font));
  return new Set(
    items('cellXfs', 'xf').flatMap((style, index) =>
      fonts[Number(/fontId="(\d+)"/.exec(style)?.[1])] ? [String(index)] : [],
    ),
  );
}

const errorCell = (address: string, error: string) => `<c r="${address}" t="e"><v>${error}</v></c>`;

/**
 * SheetJS drops superscripts (10² becomes 102), cuts a reference to an emoji down to 16 bits, and
 * reads a formula that was never calculated as 0. This rewrites each so that it survives.
 */
function preserve(xml: string, shifted: Set<string>): string {
  const kept = xml
    .replace(ASTRAL_REFERENCE, (_reference, code: string) =>
      references(String.fromCodePoint(Number(`0${code}`))),
    )
    .replace(
      RUN,
      (_run, opening: string, align: VerticalAlign, text: string) =>
        opening + references(RUN_START_MARKS[align]) + text + references(RUN_END_MARK),
    )
    .replace(FORMULA_WITHOUT_VALUE, (_cell, address: string) => errorCell(address, UNCALCULATED));
  if (shifted.size === 0) return kept;
  return kept.replace(STYLED_CELL, (cell, address: string, style: string) =>
    shifted.has(style) ? errorCell(address, SHIFTED_CELL) : cell,
  );
}

/** Checks an .xlsx file against the limits, and repacks it uncompressed for SheetJS. */
export function prepareXlsx(bytes: Uint8Array): { bytes: Buffer; hasPictures: boolean } {
  const { parts, hasPictures } = unpack(bytes);
  if (!parts.has('xl/workbook.xml')) throw new UnreadableFile(NOT_A_SPREADSHEET);
  const shifted = shiftedStyles(parts.get('xl/styles.xml') ?? '');
  const countCells = cellCounter();
  const files: Record<string, Uint8Array> = {};
  for (const [path, xml] of parts) {
    const holdsCells = /^xl\/(worksheets\/|sharedStrings)/i.test(path);
    if (holdsCells) countCells(xml, /<\/(?:\w+:)?c>/);
    files[path] = Buffer.from(holdsCells ? preserve(xml, shifted) : xml, 'latin1');
  }
  const packed = zipSync(files, { level: 0 });
  return { bytes: Buffer.from(packed.buffer, packed.byteOffset, packed.length), hasPictures };
}
