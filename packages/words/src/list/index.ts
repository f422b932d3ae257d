// A list is read in three steps: the input to a table, a guess at the layout, and the table to entries.
import { collectEntries } from './entries/index.js';
import { gatherUnits } from './entries/units.js';
import { guessLayout } from './guess/index.js';
import { languagesOf } from './guess/headings.js';
import { collectNames, guessNameLayout } from './names.js';
import { gatherNotes } from './notes.js';
import type { ListChoices } from './model/choices.js';
import {
  badChoice,
  MOST_COLUMNS,
  MOST_ROWS,
  Refusal,
  tooMany,
  type Guess,
  type ReadList,
  type Table,
  type ListLayout,
  type WordList,
} from './model/reading.js';
import { readTable } from './table/index.js';
import { describeDetail, type ListDetail } from './model/wording.js';

export { answersIn } from './entries/answers.js';
export type { ListChoices } from './model/choices.js';
export type { ListLayout, ReadList, WordList, WordListEntry, WordListUnit } from './model/reading.js';
export type { ListDetail } from './model/wording.js';

const ROWS_SHOWN = 15;
const LONGEST_CELL_SHOWN = 200;

/** Why a list was not read. A table with no entries in it, or too many, still has a `layout`, to be corrected. */
export interface ListFailure {
  readonly ok: false;
  readonly reason: string;
  readonly message: string;
  readonly details: ListDetail[];
  readonly layout?: ListLayout;
}

/** A list that was read, or why it was not. */
export type ListResult<List = WordList> =
  { readonly ok: true; readonly value: List; readonly details: ListDetail[] } | ListFailure;

/** The second and third steps, for one kind of list. */
interface Steps<Entry> {
  readonly guess: (table: Table, choices: ListChoices, notes: ListDetail[]) => Guess;
  readonly collect: (table: Table, guess: Guess, notes: ListDetail[]) => Entry[];
}

function inEnglish(details: readonly ListDetail[]): string[] {
  return details.map((detail) => describeDetail(detail));
}

function checkChoices(choices: ListChoices): void {
  for (const name of ['sheet', 'rowsAbove', 'wordColumn', 'clueColumn'] as const) {
    const place = choices[name] ?? 0;
    if (!Number.isInteger(place) || place < 0) throw badChoice(name);
  }
  if (choices.wordColumn !== undefined && choices.wordColumn === choices.clueColumn)
    throw badChoice('clueColumn');
}

function layoutOf(table: Table, guess: Guess): ListLayout {
  const rows = table.rows
    .slice(0, ROWS_SHOWN)
    .map(({ cells }) => cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim().slice(0, LONGEST_CELL_SHOWN)));
  return { ...table, ...guess, rows };
}

async function read<Entry>(
  input: string | Uint8Array | ArrayBuffer,
  choices: ListChoices,
  steps: Steps<Entry>,
): Promise<ListResult<ReadList<Entry>>> {
  const notes: ListDetail[] = [];
  let layout: ListLayout | undefined;
  const failure = (reason: string, details: ListDetail[]): ListFailure => ({
    ok: false,
    reason,
    message: inEnglish(details).join(' '),
    details,
    ...(layout && { layout }),
  });

  try {
    checkChoices(choices);
    const table = await readTable(typeof input === 'string' ? input : new Uint8Array(input), choices, notes);
    const guess = steps.guess(table, choices, notes);
    layout = layoutOf(table, guess);
    if (table.rows.length > MOST_ROWS) throw tooMany();
    const entries = steps.collect(table, guess, notes);
    const details = gatherNotes(notes);
    // The first notes say why a table held no words.
    if (entries.length === 0) return failure('no-words', [{ code: 'no-words' }, ...details.slice(0, 3)]);
    return { ok: true, value: { entries, notes: inEnglish(details), layout }, details };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return failure(error.reason, [error.detail]);
  }
}

/**
 * Reads a word list as people type or save one: text, CSV, TSV, a flashcard export, `.xlsx`, `.ods` or `.docx`.
 * It takes up to 5,000 entries and 2 MB of text, and says why if it cannot read the list.
 * `details` has the notes, or the sentences of the message, as codes and values.
 */
export async function readWordList(
  input: string | Uint8Array | ArrayBuffer,
  choices?: ListChoices,
): Promise<ListResult> {
  // `lists.map(readWordList)` passes an index here, which spreads to `{}`.
  const result = await read(input, { ...choices }, { guess: guessLayout, collect: collectEntries });
  return result.ok
    ? {
        ...result,
        value: { ...result.value, ...gatherUnits(result.value.entries), ...languagesOf(result.value.layout) },
      }
    : result;
}

/**
 * Reads a class list in the same forms. The layout's `wordColumn` has the names, or the first names, and its `clueColumn`
 * any surnames. A name that comes twice is kept twice.
 */
export function readNameList(
  input: string | Uint8Array | ArrayBuffer,
  choices?: ListChoices,
): Promise<ListResult<ReadList<string>>> {
  return read(input, { ...choices }, { guess: guessNameLayout, collect: collectNames });
}
