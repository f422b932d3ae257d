// Picks a table's word column and its clue column.
import { isFull, mostly, textColumns, type Column } from './columns.js';
import type { Role } from './headings.js';

/** The little words of a phrase that is to be learned in another language, such as "la pomme de terre". */
const FOREIGN_PHRASE =
  /(^| )(l[aeo]s?|l'\S+|d[eiu]s?|del?|el|il|der|die|das|une?|una|eine?|se|sich|zu|à|en)( |$)/i;

function headed(role: Role, columns: readonly Column[]): Column | undefined {
  return columns.find((column) => column.role === role);
}

/** Whether a column reads as the clues to another's single words, as in "Has a tail, comet". */
function explains(column: Column, other: Column): boolean {
  // A flashcard's front is more often a phrase to learn, so it has to be longer.
  const least = column.role === 'side' ? 4 : 3;
  const isLong =
    column.cells.length > 2 && column.wordsPerCell >= least && !mostly(column.cells, FOREIGN_PHRASE);
  return isLong && other.wordsPerCell < 1.5 && other.fullness > 0.7;
}

/** The one that a heading names, or else the first, unless that explains the second. */
export function guessWordColumn(columns: readonly Column[], clueColumn: number | null | undefined): number {
  const text = textColumns(columns).filter(({ place }) => place !== clueColumn);
  const full = text.filter(isFull);
  const named = headed('word', text) ?? headed('side', text) ?? headed('language', full);
  const first = named ?? full.find(({ role }) => role !== 'clue') ?? text[0];
  if (!first) return clueColumn === 0 ? 1 : 0;
  if (first.role === 'word' || first.role === 'language') return first.place;
  const second = full.find((column) => column !== first);
  return second && explains(first, second) ? second.place : first.place;
}

/** With nothing else beside the words, a topic or a number is their clue: "cow, farm", or "seven, 7". */
function isClueOfPair({ kind, cells, role }: Column): boolean {
  if (role === 'ignored') return false;
  if (kind === 'repeated') return !mostly(cells, /\d/);
  const numbers = cells.map(Number);
  const isFrequency =
    Number(cells[0]) > 100 && numbers.every((number, index) => number <= (numbers[index - 1] ?? number));
  return kind === 'number' && new Set(cells).size > cells.length / 2 && !(cells.length > 2 && isFrequency);
}

/** The one that a heading names, or else the nearest after the words, or else the nearest before them. */
export function guessClueColumn(columns: readonly Column[], wordColumn: number): number | null {
  const others = columns.filter(({ place, kind }) => place !== wordColumn && kind !== 'empty');
  const text = textColumns(columns).filter(({ place }) => place !== wordColumn);
  const translation = headed('language', text);
  if (translation && columns[wordColumn]?.role === 'language') return translation.place;

  const after = text.filter(({ place }) => place > wordColumn);
  const before = text.filter(({ place }) => place < wordColumn);
  const found =
    headed('clue', others) ??
    headed('word', text) ??
    translation ??
    after.find(isFull) ??
    after[0] ??
    before.findLast(isFull);
  if (found) return found.place;
  const [, second, third] = columns;
  return wordColumn === 0 && second && !third && isClueOfPair(second) ? 1 : null;
}
