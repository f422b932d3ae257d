// A list is read in three steps: the input to a table, a guess at the layout, and the table to entries.
import { collectEntries } from './entries/index.js';
import { guessLayout } from './guess/index.js';
import { gatherNotes } from './notes.js';
import {
  badChoice,
  MOST_COLUMNS,
  Refusal,
  type ListChoices,
  type ListLayout,
  type WordList,
} from './reading.js';
import { readTable } from './table/index.js';
import { describeDetail, type ListDetail } from './wording.js';

export type { ListChoices, ListLayout, WordList, WordListEntry } from './reading.js';
export type { ListDetail } from './wording.js';

const ROWS_SHOWN = 15;
const LONGEST_CELL_SHOWN = 200;

/** A list that was read, or why it was not. A table with no words in it still has a `layout`, to be corrected. */
export type ListResult =
  | { readonly ok: true; readonly value: WordList; readonly details: ListDetail[] }
  | {
      readonly ok: false;
      readonly reason: string;
      readonly message: string;
      readonly details: ListDetail[];
      readonly layout?: ListLayout;
    };

function inEnglish(details: readonly ListDetail[]): string[] {
  return details.map((detail) => describeDetail(detail));
}

function failure(reason: string, details: ListDetail[]): ListResult & { ok: false } {
  return { ok: false, reason, message: inEnglish(details).join(' '), details };
}

function checkChoices(choices: ListChoices): void {
  for (const name of ['sheet', 'rowsAbove', 'wordColumn', 'clueColumn'] as const) {
    const place = choices[name] ?? 0;
    if (!Number.isInteger(place) || place < 0) throw badChoice(name);
  }
  if (choices.wordColumn !== undefined && choices.wordColumn === choices.clueColumn)
    throw badChoice('clueColumn');
}

async function read(input: string | Uint8Array, choices: ListChoices): Promise<ListResult> {
  checkChoices(choices);
  const notes: ListDetail[] = [];
  const table = await readTable(input, choices, notes);
  const guess = guessLayout(table, choices, notes);
  const entries = collectEntries(table, guess, notes);

  const rows = table.rows
    .slice(0, ROWS_SHOWN)
    .map(({ cells }) => cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim().slice(0, LONGEST_CELL_SHOWN)));
  const layout = { ...table, ...guess, rows };
  const details = gatherNotes(notes);
  // The first notes say why a table held no words.
  if (entries.length === 0)
    return { ...failure('no-words', [{ code: 'no-words' }, ...details.slice(0, 3)]), layout };
  return { ok: true, value: { entries, notes: inEnglish(details), layout }, details };
}

/**
 * Reads a word list as people type or save one: text, CSV, TSV, a flashcard export or `.xlsx`.
 * It takes up to 5,000 entries and 2 MB, and says why if it cannot read the list.
 * `details` has the notes, or the sentences of the message, as codes and values.
 */
export async function readWordList(
  input: string | Uint8Array | ArrayBuffer,
  choices?: ListChoices,
): Promise<ListResult> {
  try {
    // `lists.map(readWordList)` passes an index here, which spreads to `{}`.
    return await read(typeof input === 'string' ? input : new Uint8Array(input), { ...choices });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return failure(error.reason, [error.detail]);
  }
}
