// The language of the pages, and that of the words. A page keeps both for its life, so a change loads it again.
import { wordLanguages } from '../games/editions.js';

/** They are plain text, and not records on the shelf, because public/first.js reads one before anything else loads. */
const LANGUAGE = 'orbit-arcade/language';
const WORDS = 'orbit-arcade/words';

function read(area: 'localStorage' | 'sessionStorage', key: string): string | null {
  try {
    return globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

function write(area: 'localStorage' | 'sessionStorage', key: string, value: string): boolean {
  try {
    globalThis[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** A choice that could not be stored goes in the address. */
function reloadWith(parameter: string, value: string | undefined): void {
  const address = new URL(location.href);
  if (value) address.searchParams.set(parameter, value);
  else address.searchParams.delete(parameter);
  history.replaceState(history.state, '', address);
  location.reload();
}

export function chooseLanguage(language: string): void {
  reloadWith('lang', write('localStorage', LANGUAGE, language) ? undefined : language);
}

const asked = typeof location === 'undefined' ? null : new URLSearchParams(location.search).get('words');
const chosen = [asked, read('sessionStorage', WORDS), read('localStorage', WORDS)].find(
  (language) => language && wordLanguages().includes(language),
);

/** A tab keeps its own, so that a change in another cannot take a daily away in mid-game. */
export const wordsLanguage = chosen ?? 'en';
write('sessionStorage', WORDS, wordsLanguage);

/** Whether the player has ever said which words they want. */
export const hasChosenWords = wordsLanguage !== 'en' || read('localStorage', WORDS) !== null;

/** Plays in another language in this tab, and leaves the player's choice as it is. */
export function visitWords(language: string): void {
  reloadWith('words', write('sessionStorage', WORDS, language) ? undefined : language);
}

export function chooseWords(language: string): void {
  write('localStorage', WORDS, language);
  visitWords(language);
}

/** For a page that comes back from the browser's cache, which may be from before a change. */
export function catchUpWithLanguages(): void {
  const { lang } = document.documentElement;
  const isSame =
    (read('localStorage', LANGUAGE) ?? lang) === lang &&
    (read('sessionStorage', WORDS) ?? wordsLanguage) === wordsLanguage;
  if (!isSame) location.reload();
}
