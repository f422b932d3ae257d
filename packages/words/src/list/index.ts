import { splitText } from './cells.js';
import { decode, refuseDocuments } from './decode.js';
import { collectEntries } from './entries.js';
import { MOST_BYTES, Refusal, tooLarge, type Table, type WordList } from './reading.js';
import { describeDetail, type ListDetail } from './wording.js';

export type { WordList, WordListEntry } from './reading.js';
export type { ListDetail } from './wording.js';

async function readTable(input: string | Uint8Array, notes: ListDetail[]): Promise<Table> {
  if (input.length > MOST_BYTES) {
    refuseDocuments(typeof input === 'string' ? input : decode(input.subarray(0, 4000), []));
    throw tooLarge();
  }
  if (typeof input !== 'string' && String.fromCharCode(...input.subarray(0, 4)) === 'PK\x03\x04') {
    const { readSpreadsheet } = await import('./spreadsheet.js');
    return readSpreadsheet(input, notes);
  }
  const text = typeof input === 'string' ? input : decode(input, notes);
  refuseDocuments(text);
  return splitText(text, notes);
}

/**
 * Reads a word list as people type or save one: text, CSV, TSV, a flashcard export or `.xlsx`.
 * It takes up to 5,000 entries and 2 MB, and says why if it cannot read the list.
 * `details` has the notes, or the sentences of the message, as codes and values.
 */
export async function readWordList(
  input: string | Uint8Array | ArrayBuffer,
): Promise<
  | { readonly ok: true; readonly value: WordList; readonly details: ListDetail[] }
  | { readonly ok: false; readonly reason: string; readonly message: string; readonly details: ListDetail[] }
> {
  const notes: ListDetail[] = [];
  try {
    const table = await readTable(typeof input === 'string' ? input : new Uint8Array(input), notes);
    const entries = collectEntries(table, notes);
    if (entries.length === 0) throw new Refusal('no-words', { code: 'no-words' });
    return { ok: true, value: { entries, notes: inEnglish(notes) }, details: notes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The first notes say why a list that could be read held no words.
    const details = error.reason === 'no-words' ? [error.detail, ...notes.slice(0, 3)] : [error.detail];
    return { ok: false, reason: error.reason, message: inEnglish(details).join(' '), details };
  }
}

function inEnglish(details: readonly ListDetail[]): string[] {
  return details.map((detail) => describeDetail(detail));
}
