// Which key uncovers which character, and which keys a game offers.
import { ownLettersOf } from './own-letters.js';

function letters(first: string, last: string): string[] {
  const start = first.charCodeAt(0);
  return Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, place) =>
    String.fromCharCode(start + place),
  );
}

const LATIN = letters('a', 'z');
const FIRST_ALPHABETS = [LATIN, letters('α', 'ω'), letters('а', 'я')];
/** Hebrew and Arabic. */
const ALPHABETS = [...FIRST_ALPHABETS, letters('א', 'ת'), [...letters('ا', 'غ'), ...letters('ف', 'ي')]];

/** Each letter here is found by the one below it. Unicode does not take these apart. */
const UNMARKED = 'ßæœøłđðþıςőű';
const PLAIN = 'saoolddtiσöü';

/** Hebrew's final letters. Each comes just before its usual form in Unicode. */
const FINAL = /[ךםןףץ]/;

/**
 * Which rules an edition plays by. Released recordings replay by theirs for ever.
 *
 * 1. Some letters have no key that finds them.
 * 2. Every letter has a key.
 * 3. Spelling is marked as a teacher would, and more languages have their own letters.
 */
export type Rules = 1 | 2 | 3;

/** How a game's words are written. */
export interface Writing {
  readonly language: string;
  readonly rules: Rules;
  readonly countsCapitals?: boolean;
}

/** Modifiers, such as the ʻ of Hawaiian, and the º of Spanish, are on no keyboard that a child has. */
function isLetter(character: string, { rules }: Writing): boolean {
  return (rules === 1 ? /^\p{L}/u : /^[^\P{L}\p{Lm}ºª]/u).test(character);
}

/** Splits text into the characters that a reader sees, each with its accents. */
export function charactersOf(word: string): string[] {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

function withoutMarks(letter: string, own: string): string {
  if (own.includes(letter)) return letter;
  const key = PLAIN[UNMARKED.indexOf(letter)] ?? letter;
  return own.includes(key) ? key : key.normalize('NFD').replace(/\p{M}/gu, '').normalize();
}

/** The usual form of a small letter. That of µ is the Greek μ, with which it shares a capital. */
function usualForm(letter: string, own: string): string {
  // Persian has its own forms of two letters, which an Arabic keyboard lacks.
  if (own.includes('ک') && 'كي'.includes(letter)) return letter === 'ك' ? 'ک' : 'ی';
  if (FINAL.test(letter)) return String.fromCharCode(letter.charCodeAt(0) + 1);
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital.toLowerCase() : letter;
}

/** The key that uncovers a character, or `null` if it is not a letter. */
export function keyOf(character: string, writing: Writing): string | null {
  if (!isLetter(character, writing)) return null;
  const own = `${ownLettersOf(writing.language, writing.rules)}й`;
  const small = character === 'I' && own.includes('ı') ? 'ı' : character.toLowerCase().normalize();
  const key = withoutMarks(small, own);
  // Taking the mark off ǣ leaves æ, which has to be made plain in its turn.
  return writing.rules === 1 || own.includes(key) ? key : withoutMarks(usualForm(key, own), own);
}

/** The key of each character. In a word such as 1º, which has nothing else to guess, a modifier is a letter after all. */
export function keysOf(word: string, writing: Writing): (string | null)[] {
  const keys = charactersOf(word).map((character) => keyOf(character, writing));
  return keys.some(Boolean) || writing.rules === 1 ? keys : keysOf(word, { ...writing, rules: 1 });
}

/** Serbian is written in either of two scripts, and a list needs the letters of its own alone. */
function ownKeysFor(words: readonly string[], { language, rules }: Writing): string[] {
  const own = Array.from(ownLettersOf(language, rules));
  const isLatin = (text: string): boolean => /\p{sc=Latin}/u.test(text);
  const hasTwoScripts = own.some(isLatin) && !own.every(isLatin);
  return hasTwoScripts ? own.filter((letter) => isLatin(letter) === words.some(isLatin)) : own;
}

/** Whole alphabets, chosen by the whole list, so that the keys say nothing about any one word. */
export function keyboardFor(words: readonly string[], writing: Writing): string[] {
  const own = ownKeysFor(words, writing);
  // A built-in pool is thousands of plain words, and taking them apart would hold up the page.
  if (/^[a-z]+$/.test(words.join(''))) return [...LATIN, ...own];
  const characters = new Set(words.flatMap(charactersOf));
  const unkeyed = words.filter(
    (word) => !charactersOf(word).some((character) => isLetter(character, writing)),
  );
  const keys = [...characters].map((character) => keyOf(character, writing));
  const needed = [...new Set([...keys, ...unkeyed.flatMap((word) => keysOf(word, writing))])]
    .filter((key) => key !== null)
    .sort();
  const whole = (writing.rules === 1 ? FIRST_ALPHABETS : ALPHABETS)
    .filter((alphabet) => alphabet.some((letter) => needed.includes(letter)))
    .flat()
    .filter((letter) => keyOf(letter, writing) === letter);
  return [...new Set([...whole, ...own, ...needed])];
}
