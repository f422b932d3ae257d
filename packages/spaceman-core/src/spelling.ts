// What counts as the same spelling, and which keys a speller needs.
import { charactersOf, keyboardFor, type Writing } from './alphabet.js';

export const LONGEST_ATTEMPT = 80;

/** All of a language's accented letters are offered, so that the keys say little about any one word. */
const ACCENTED = new Map(
  Object.entries({ de: 'äöü', es: 'áéíóúü', fr: 'àâçéèêëîïôùûœ', it: 'àèéìòù', pt: 'áàâãçéêíóôõú' }),
);

/** The form in which spellings are compared: lower case, with one kind of space, apostrophe and hyphen. */
export function plainSpelling(text: string, { language, hasFirstRules }: Writing): string {
  return text
    .trim()
    .toLocaleLowerCase(language.split('-')[0])
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(hasFirstRules ? /[‘’ʼ´`]/g : /[‘’ʼʻ´`]/g, "'")
    .replace(/[‐‑]/g, '-');
}

/** Capitals do not always lead back to the same small letters: STRASSE is how Straße is written in them. */
export function isSpelling(attempt: string, word: string, writing: Writing): boolean {
  const isSame = (form: string): boolean => plainSpelling(form, writing) === plainSpelling(attempt, writing);
  if (writing.hasFirstRules) return isSame(word);
  // An accent with no letter under it has no key.
  const typable = charactersOf(word).join('');
  return isSame(typable) || attempt === typable.toLocaleUpperCase(writing.language.split('-')[0]).normalize();
}

/** The alphabet, and every other character that the list has. */
export function spellingKeyboardFor(words: readonly string[], writing: Writing): string[] {
  const used = words.flatMap((word) => charactersOf(plainSpelling(word, writing)));
  const accented = ACCENTED.get(writing.language.split('-')[0] ?? '') ?? '';
  const others = [...Array.from(accented), ...used, "'", '-'].sort();
  return [...new Set([...keyboardFor(words, writing), ...others])];
}
