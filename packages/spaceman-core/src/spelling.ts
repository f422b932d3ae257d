// What counts as the same spelling, and which keys a speller needs.
import { charactersOf, keyboardFor } from './alphabet.js';

export const LONGEST_ATTEMPT = 80;

/** All of a language's accented letters are offered, so that the keys say little about any one word. */
const ACCENTED = new Map(
  Object.entries({ de: 'äöü', es: 'áéíóúü', fr: 'àâçéèêëîïôùûœ', it: 'àèéìòù', pt: 'áàâãçéêíóôõú' }),
);

/** The form in which spellings are compared: lower case, with one kind of space, apostrophe and hyphen. */
export function plainSpelling(text: string, language: string): string {
  return text
    .trim()
    .toLocaleLowerCase(language.split('-')[0])
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[‐‑]/g, '-');
}

/** The alphabet, and every other character that the list has. */
export function spellingKeyboardFor(words: readonly string[], language: string): string[] {
  const used = words.flatMap((word) => charactersOf(plainSpelling(word, language)));
  const accented = ACCENTED.get(language.split('-')[0] ?? '') ?? '';
  const others = [...Array.from(accented), ...used, "'", '-'].sort();
  return [...new Set([...keyboardFor(words, language), ...others])];
}
