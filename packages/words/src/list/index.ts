import { splitText } from './cells.js';
import { decode, refuseDocuments } from './decode.js';
import { collectEntries } from './entries.js';
import { MOST_BYTES, Refusal, tooLarge, type Table, type WordList } from './reading.js';

export type { WordList, WordListEntry } from './reading.js';

async function readTable(input: string | Uint8Array, notes: string[]): Promise<Table> {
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
 */
export async function readWordList(
  input: string | Uint8Array | ArrayBuffer,
): Promise<
  | { readonly ok: true; readonly value: WordList }
  | { readonly ok: false; readonly reason: string; readonly message: string }
> {
  const notes: string[] = [];
  try {
    const table = await readTable(typeof input === 'string' ? input : new Uint8Array(input), notes);
    const entries = collectEntries(table, notes);
    if (entries.length === 0)
      throw new Refusal('no-words', ['No words were found.', ...notes.slice(0, 3)].join(' '));
    return { ok: true, value: { entries, notes } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, reason: error.reason, message: error.message };
  }
}
