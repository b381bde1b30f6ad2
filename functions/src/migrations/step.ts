/** One part of a step's work, read and ready to be written. */
export interface Page {
  size: number;
  /** How many of them are still in an earlier format. */
  outdated: number;
  /** Where the next page begins. */
  cursor: string | null;
  write(): Promise<unknown>;
}

/** What a step goes through: a collection's records, or the files in Storage. */
export interface Walk {
  /** What is walked, in the plural. */
  subject: string;
  /** For progress. Undefined where counting would cost as much as the walk. */
  count(): Promise<number | undefined>;
  /** Leaves out of each page's write what is in `format` already, so that a step can be repeated. */
  pages(format: number, cursor: string | null, size?: number): AsyncGenerator<Page>;
  /** Whether nothing is left in an earlier format, such as a record written behind the cursor. */
  isComplete(format: number): Promise<boolean>;
}

export interface Step {
  /** Saved with the cursor, so a released step keeps its number. */
  number: number;
  /** The format that it leads to. */
  format: number;
  walk: Walk;
}

/** A cause that the operator can act on. */
export class MigrationError extends Error {}
