import type { ListDetail } from './wording.js';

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
  readonly detail: ListDetail;

  constructor(reason: string, detail: ListDetail) {
    super(reason);
    this.reason = reason;
    this.detail = detail;
  }
}

export function tooLarge(): Refusal {
  return new Refusal('too-large', { code: 'too-large' });
}

export function tooMany(): Refusal {
  return new Refusal('too-many-entries', { code: 'too-many-entries' });
}

export function wrongKind(detail: ListDetail): Refusal {
  return new Refusal('unsupported-file', detail);
}
