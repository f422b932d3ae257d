// What counts as the same spelling, and which keys a speller needs.
import { charactersOf, keyboardFor, type Writing } from './alphabet.js';

export const LONGEST_ATTEMPT = 80;

/** All of a language's accented letters are offered, so that the keys say little about any one word. */
const ACCENTED = new Map(
  Object.entries({ de: 'äöü', es: 'áéíóúü', fr: 'àâçéèêëîïôùûœ', it: 'àèéìòù', pt: 'áàâãçéêíóôõú' }),
);

/** What closes a sentence, with the space before it, and what opens one in Spanish. */
const SENTENCE_MARKS = / ?[.?!。？！؟]+(?= |$)|[¿¡] ?/g;
const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', Œ: 'Oe', æ: 'ae', Æ: 'Ae' };

export function languageCodeOf({ language }: Writing): string {
  return language.split('-')[0] ?? '';
}

/** Text with one kind of space, apostrophe and hyphen. It is in small letters, unless capitals count. */
export function plainSpelling(text: string, writing: Writing): string {
  const cased = writing.countsCapitals ? text : text.toLocaleLowerCase(languageCodeOf(writing));
  return cased
    .trim()
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(writing.rules === 1 ? /[‘’ʼ´`]/g : /[‘’ʼʻ´`]/g, "'")
    .replace(/[‐‑]/g, '-');
}

/** The same, with only the characters that are marked. */
export function markedSpelling(text: string, writing: Writing): string {
  const plain = plainSpelling(text, writing);
  return writing.rules < 3 ? plain : plain.replace(SENTENCE_MARKS, '');
}

/** The places of those characters in a word. */
export function markedPlaces(word: string, writing: Writing): number[] {
  const plain = plainSpelling(word, writing);
  const gap = (marks: string): string => '\n'.repeat(marks.length);
  const characters = charactersOf(writing.rules < 3 ? plain : plain.replace(SENTENCE_MARKS, gap));
  return [...characters.keys()].filter((place) => characters[place] !== '\n');
}

/** Few keyboards have œ and æ, and French takes oe and ae in their place. */
export function withoutLigatures(text: string, writing: Writing): string {
  if (writing.rules < 3 || languageCodeOf(writing) !== 'fr') return text;
  return text.replace(/[œæ]/gi, (ligature) => LIGATURES[ligature] ?? ligature);
}

/** Two texts are the same spelling if this is the same for both. */
export function comparedSpelling(text: string, writing: Writing): string {
  return withoutLigatures(markedSpelling(text, writing), writing);
}

/** The alphabet, and every other character that the list has. They are small letters, even where capitals count. */
export function spellingKeyboardFor(words: readonly string[], writing: Writing): string[] {
  const used = words.flatMap((word) =>
    charactersOf(plainSpelling(word, { ...writing, countsCapitals: false })),
  );
  const accented = ACCENTED.get(languageCodeOf(writing)) ?? '';
  const others = [...Array.from(accented), ...used, "'", '-'].sort();
  return [...new Set([...keyboardFor(words, writing), ...others])];
}
