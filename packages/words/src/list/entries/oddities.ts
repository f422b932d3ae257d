// Points out the entries that were kept, but that may not be what was meant.
import { countWords, excerpt } from '../model/tidy.js';
import type { ListDetail } from '../model/wording.js';

/** What parts two answers, or an answer from its clue, or is left over from markup. */
const LEFT_OVER = /[,;:=|/\\()[\]{}<>*#@_~→…"“”]|\.\.|(^| )[-–—]|[-–—]( |$)/;

/** Each is odd only in a list that mostly is not like it. */
const TRAITS: readonly ((word: string) => boolean)[] = [
  (word) => countWords(word) > 2,
  (word) => /\d/.test(word),
  (word) => /\p{sc=Latin}/u.test(word),
  (word) => /[^\P{L}\p{sc=Latin}]/u.test(word),
  (word) => word.length > 3 && word === word.toUpperCase() && word !== word.toLowerCase(),
];

export function noteOddities(
  entries: readonly { line: number; word: string; clue: string }[],
  notes: ListDetail[],
): void {
  const rare = TRAITS.filter((has) => entries.filter(({ word }) => has(word)).length < entries.length / 5);
  for (const { line, word, clue } of entries) {
    const values = { line, text: excerpt(word) };
    if (LEFT_OVER.test(word)) notes.push({ code: 'kept-whole', values });
    else if (!clue && rare.some((has) => has(word))) notes.push({ code: 'unlike-others', values });
  }
}
