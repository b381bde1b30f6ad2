import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { IMPORT_LIMITS } from '../../domain/question-import';
import { SCRIPT_END, SCRIPT_START, type Script } from './scripts';
import { cellCounter, NOT_A_SPREADSHEET, UnreadableFile } from './unreadable-file';

/** Error values of our own, put in cells that SheetJS would misread. */
export const UNCALCULATED = '#UNCALCULATED';
export const SHIFTED_CELL = '#SHIFTED';

/** Deflate expands at most about a thousandfold, so one slice cannot overshoot the limit by much. */
const SLICE_BYTES = 16 * 1024;

const RUN =
  /(<(?:\w+:)?vertAlign val="(superscript|subscript)"[^]{0,600}?<(?:\w+:)?t(?: [^<>]*)?>)([^<]*)/g;
const ASTRAL_REFERENCE = /&#(x[\da-f]{5,6}|\d{5,7});/gi;
const FORMULA_WITHOUT_VALUE =
  /<c (?![^<>]*t="str")[^<>]*?\br="(\w+)"[^<>]*>(?:<f[^<>]*\/>|<f[^<>]*>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
const STYLED_CELL = /<c r="(\w+)"[^<>]*? s="(\d+)"[^<>/]*>[^]*?<\/c>/g;

/** Inflates the XML parts, counting real bytes rather than trusting the sizes that the file states. */
function unpack(bytes: Uint8Array): { parts: Map<string, string>; hasPictures: boolean } {
  const parts = new Map<string, string>();
  let hasPictures = false;
  let unpacked = 0;
  const archive = new Unzip((entry) => {
    hasPictures ||= entry.name.startsWith('xl/media/');
    if (!/\.(xml|rels)$/i.test(entry.name)) return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(entry.name, Buffer.concat(chunks).toString('latin1'));
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (unpacked > IMPORT_LIMITS.unpackedBytes) {
      throw new UnreadableFile(
        `The file unpacks to more than ${IMPORT_LIMITS.unpackedBytes / 1024 / 1024} MB. Split it, and import each part.`,
      );
    }
  }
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
      (_run, opening: string, script: Script, text: string) =>
        opening + references(SCRIPT_START[script]) + text + references(SCRIPT_END),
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
