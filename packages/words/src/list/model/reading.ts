import type { ListChoices } from './choices.js';
import type { ListDetail } from './wording.js';

/** One word of a list. */
export interface WordListEntry {
  readonly word: string;
  /** Other answers that are right too. */
  readonly also?: string[];
  readonly clue?: string;
}

/** How a list was read, for a person to check. Given back as choices, it reads the list the same way. */
export interface ListLayout extends Required<ListChoices> {
  /** The names of a workbook's sheets, hidden ones too. Text has none. */
  readonly sheets: readonly string[];
  /** The first rows, with any titles and headings. */
  readonly rows: readonly (readonly string[])[];
  /** The columns that could be the words or the clues. With more than two, it is best to ask. */
  readonly usableColumns: readonly number[];
}

/** A list's entries, and how they were come by. */
export interface ReadList<Entry> {
  readonly entries: Entry[];
  /** Whatever was skipped or had to be guessed, each with its line. */
  readonly notes: string[];
  readonly layout: ListLayout;
}

/** The part of a list that is under one heading. */
export interface WordListUnit {
  /** It is empty for words that come before any heading. */
  readonly title: string;
  readonly entries: WordListEntry[];
}

/** A list of words. */
export interface WordList extends ReadList<WordListEntry> {
  /** The language of the words, such as `fr`, if their heading names one. So too for the clues. */
  readonly language?: string;
  readonly clueLanguage?: string;
  /** The same entries under the list's own headings, if it has more than one. */
  readonly units?: WordListUnit[];
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** What stood between the cells, if a clue that was typed without quotes may have been cut at it. */
  readonly glue?: string;
  /** The heading of the column that it was spread from. */
  readonly unit?: string | undefined;
}

/** The rows that are not blank, and how they were come by. */
export interface Table extends Pick<ListLayout, 'sheet' | 'sheets' | 'separator' | 'encoding'> {
  readonly rows: readonly Row[];
}

/** Where in a table the words and clues are. */
export type Guess = Omit<ListLayout, keyof Table>;

export const MOST_MEGABYTES = 2;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_ENTRIES = 5000;
/** Leaves room for duplicates and rows that are skipped. */
export const MOST_ROWS = MOST_ENTRIES * 4;
/** Spreadsheets can save thousands of empty columns. Words and clues are looked for in these. */
export const MOST_COLUMNS = 100;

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

export function tooLarge(megabytes: number): Refusal {
  return new Refusal('too-large', { code: 'too-large', values: { megabytes } });
}

export function tooMany(): Refusal {
  return new Refusal('too-many-entries', { code: 'too-many-entries' });
}

export function wrongKind(detail: ListDetail): Refusal {
  return new Refusal('unsupported-file', detail);
}

export function badChoice(choice: keyof ListChoices): Refusal {
  return new Refusal('bad-choice', { code: 'bad-choice', values: { choice } });
}
