// A list's rows, and the entries that a game gets from them.
import type { WordListEntry } from '@orbit-arcade/words/list';
import type { Row } from '../data/lists.js';

export interface Merged {
  readonly rows: Row[];
  readonly added: number;
  /** How many words that were there already got a clue, or another one. */
  readonly clued: number;
}

/** As the engine tells words apart. */
function keyOf(word: string): string {
  return word.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}

/** Adds entries to rows. New words are picked for as long as a game of `most` words has room for them. */
export function merge(before: readonly Row[], entries: readonly WordListEntry[], most: number): Merged {
  const rows = [...before];
  const places = new Map(rows.map(({ word }, place) => [keyOf(word), place]));
  let picked = entriesOf(rows).length;
  let clued = 0;
  for (const { word, clue = '' } of entries) {
    const place = places.get(keyOf(word)) ?? rows.length;
    const row = rows[place];
    if (!row) {
      rows.push({ word, clue, isPicked: picked < most });
      picked++;
    } else if (clue && clue !== row.clue) {
      rows[place] = { ...row, clue };
      clued++;
    }
  }
  return { rows, added: rows.length - before.length, clued };
}

export function entriesOf(rows: readonly Row[]): WordListEntry[] {
  const used = rows.filter(({ word, isPicked }) => isPicked && word.trim());
  return used.map(({ word, clue }) => (clue.trim() ? { word, clue } : { word }));
}

/** The first row whose word an earlier row has too. Places count from 1. */
export function findRepeat(rows: readonly Row[]): { place: number; earlier: number } | undefined {
  const places = new Map<string, number>();
  for (const [index, { word }] of rows.entries()) {
    const earlier = places.get(keyOf(word));
    if (earlier && word.trim()) return { place: index + 1, earlier };
    places.set(keyOf(word), index + 1);
  }
  return undefined;
}
