// Makes word searches. Words go across and down only, since a word that is read backwards teaches its spelling wrongly.
import { createRandom, type Random } from '@orbit-arcade/game-kit';
import { isOffensive } from '@orbit-arcade/words/blocked';

const MOST_WORDS = 14;
const [SMALLEST, LARGEST] = [9, 18];
/** Shorter runs of random letters are seldom read as words. */
const SHORTEST_RUDE = 3;
const LONGEST_RUDE = 8;
const TRIES_AT_A_SIZE = 20;
const ALPHABET = Array.from('abcdefghijklmnopqrstuvwxyz');

interface Cell {
  readonly letter: string;
  /** Whether it is part of a word of the list. */
  readonly isOfWord: boolean;
}

export interface WordSearch {
  readonly words: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Spaces, hyphens and apostrophes have no cell. */
function lettersOf(word: string, language: string): string[] {
  return word.toLocaleLowerCase(language.split('-')[0]).match(/\p{L}\p{M}*/gu) ?? [];
}

/** Each row's and each column's places in a square grid. */
function linesOf(size: number): number[][] {
  const steps = Array.from({ length: size }, (_, step) => step);
  return steps.flatMap((line) => [
    steps.map((step) => line * size + step),
    steps.map((step) => step * size + line),
  ]);
}

function runsOf(size: number, length: number): number[][] {
  return linesOf(size).flatMap((line) =>
    line.slice(length - 1).map((_, start) => line.slice(start, start + length)),
  );
}

/** The letter at each place that a word has, or nothing if one did not fit. The longest go in first. */
function placeWords(
  words: readonly string[][],
  size: number,
  random: Random,
): Map<number, string> | undefined {
  const placed = new Map<number, string>();
  for (const letters of words.toSorted((a, b) => b.length - a.length)) {
    const fits = (run: number[]): boolean =>
      run.every((place, step) => (placed.get(place) ?? letters[step]) === letters[step]) &&
      run.some((place) => !placed.has(place));
    const run = random.shuffle(runsOf(size, letters.length)).find(fits);
    if (!run) return undefined;
    run.forEach((place, step) => placed.set(place, letters[step] ?? ''));
  }
  return placed;
}

/** Fills the gaps, and again wherever chance has spelled something rude. Only a list's own letters are left as they are. */
function fill(
  placed: ReadonlyMap<number, string>,
  size: number,
  alphabet: readonly string[],
  random: Random,
): string[] {
  const pick = (): string => random.shuffle(alphabet)[0] ?? '';
  const letters = Array.from({ length: size * size }, (_, place) => placed.get(place) ?? pick());
  const runs = Array.from({ length: LONGEST_RUDE - SHORTEST_RUDE + 1 }, (_, more) =>
    runsOf(size, SHORTEST_RUDE + more),
  )
    .flat()
    .filter((run) => run.some((place) => !placed.has(place)));
  for (let tries = 0; tries < TRIES_AT_A_SIZE; tries++) {
    const rude = runs.filter((run) => isOffensive(run.map((place) => letters[place]).join('')));
    if (rude.length === 0) break;
    for (const place of rude.flat()) letters[place] = placed.get(place) ?? pick();
  }
  return letters;
}

function makePuzzle(words: readonly string[], language: string): WordSearch {
  const spelled = words.map((word) => lettersOf(word, language));
  const own = spelled.flat();
  const alphabet = [
    ...new Set([...own, ...(own.some((letter) => ALPHABET.includes(letter)) ? ALPHABET : [])]),
  ];
  const random = createRandom(words.join(), 'word search');
  const smallest = Math.max(
    SMALLEST,
    Math.ceil(Math.sqrt(own.length * 2)),
    ...spelled.map(({ length }) => length),
  );
  for (let tries = 0; ; tries++) {
    const size = smallest + Math.floor(tries / TRIES_AT_A_SIZE);
    const placed = placeWords(spelled, size, random);
    if (!placed) continue;
    const cells = fill(placed, size, alphabet, random).map((letter, place) => ({
      letter,
      isOfWord: placed.has(place),
    }));
    return {
      words,
      rows: Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size)),
    };
  }
}

/** A list always gives the same puzzles, so their answers can be printed later. A long one gives several. */
export function wordSearches(
  list: readonly string[],
  language: string,
): { puzzles: WordSearch[]; leftOut: string[] } {
  const fits = (word: string): boolean => {
    const { length } = lettersOf(word, language);
    return length > 1 && length <= LARGEST;
  };
  const words = list.filter(fits);
  const length = Math.ceil(words.length / MOST_WORDS);
  const puzzles = Array.from({ length }, (_, puzzle) =>
    makePuzzle(
      words.filter((__, place) => place % length === puzzle),
      language,
    ),
  );
  return { puzzles, leftOut: list.filter((word) => !fits(word)) };
}
