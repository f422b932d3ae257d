/** One word of a list. */
export interface WordListEntry {
  readonly word: string;
  readonly clue?: string;
}

export interface WordList {
  readonly entries: WordListEntry[];
  /** Whatever was skipped or had to be guessed, each with its line. */
  readonly notes: string[];
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly rows: readonly Row[];
  /** What stood between the cells, if a clue that was typed without quotes might have been cut at it. */
  readonly glue?: string;
}

export const MOST_BYTES = 2 * 1024 * 1024;
export const MOST_ENTRIES = 5000;
/** Leaves room for duplicates and rows that are skipped. */
export const MOST_ROWS = MOST_ENTRIES * 4;

/** A list that cannot be read. `readWordList` turns it into a result. */
export class Refusal extends Error {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function tooLarge(): Refusal {
  return new Refusal(
    'too-large',
    'This list is over 2 MB, packed or unpacked. Copy just the words and clues into a new file.',
  );
}

export function tooMany(): Refusal {
  return new Refusal(
    'too-many-entries',
    'This list has more than 5,000 entries. Split it into smaller lists.',
  );
}

export function wrongKind(kind: string): Refusal {
  return new Refusal(
    'unsupported-file',
    `This is ${kind}. Open it, copy the words and paste them in, or save it as CSV or .xlsx.`,
  );
}
