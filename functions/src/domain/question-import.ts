/** `cells` counts filled cells on every sheet; `unpackedBytes` is an .xlsx file's XML. */
export const IMPORT_LIMITS = {
  questions: 20_000,
  bytes: 10 * 1024 * 1024,
  unpackedBytes: 80 * 1024 * 1024,
  cells: 1_000_000,
} as const;

export const FILE_TOO_LARGE = `The file is larger than ${IMPORT_LIMITS.bytes / 1024 / 1024} MB. Split it, and import each part.`;

/** A problem, which stops an import, or a note on something left out. Null means the whole. */
export interface Remark {
  sheet: string | null;
  cell: string | null;
  message: string;
}

export function placeOf({ sheet, cell }: Pick<Remark, 'sheet' | 'cell'>): string {
  return [sheet, cell].filter(Boolean).join(', ') || 'File';
}
