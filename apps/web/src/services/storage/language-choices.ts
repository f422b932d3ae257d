// The language of the pages, and that of the words. A page keeps both for its life, so a change loads it again.
import { wordLanguages } from '../../games/editions.js';
import { hasPlayed } from './local-store.js';
import { readSetting, writeSetting, type SettingName } from './settings.js';

function loadWith(parameters: Readonly<Record<string, string | undefined>>): void {
  history.replaceState(history.state, '', addressWith(parameters));
  location.reload();
}

function addressWith(parameters: Readonly<Record<string, string | undefined>>): URL {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  return address;
}

/** Keeps a choice for this tab and for later ones. It gives the choice back if it could not, to go in the address. */
function keep(key: SettingName, language: string): string | undefined {
  writeSetting(key, language);
  return writeSetting(key, language, 'sessionStorage') ? undefined : language;
}

/** Until a first game has been played, the words follow the pages. */
export function chooseLanguage(language: string): void {
  const wordsFollow = !hasPlayed() && wordsLanguage === wordsOfPage;
  loadWith({
    lang: keep('language', language),
    ...(wordsFollow && { words: keep('words', knownAmong(language) ?? 'en') }),
  });
}

export function chooseWords(language: string): void {
  loadWith({ words: keep('words', language), visiting: undefined });
}

/** Plays in another language on this page alone. */
export function visitWords(language: string): void {
  loadWith({ visiting: language });
}

function knownAmong(...languages: (string | null)[]): string | undefined {
  return languages
    .map((language) => language?.toLowerCase())
    .find((code) => code && wordLanguages().includes(code));
}

/** In the iframe form, `words` is the host's own list. */
const isOwnPage = typeof document !== 'undefined' && !document.querySelector('script[data-hosted]');
const query = new URLSearchParams(isOwnPage ? location.search : '');

const wordsOfPage = (isOwnPage && knownAmong(document.documentElement.lang)) || 'en';

/** Someone who has streaks and bests in one language is not moved to another unasked. */
function isNewcomer(): boolean {
  return isOwnPage && readSetting('words') === null && !hasPlayed();
}

/** Whether a link in this language would make it the player's own. */
export function wouldAdopt(language: string): boolean {
  return language !== 'en' && isNewcomer();
}

/** A newcomer keeps the language of their browser, or else of the link that brought them. This gives their words. */
function adoptFirstLanguage(): string | undefined {
  if (!isNewcomer()) return undefined;
  if (query.has('lang') && readSetting('language') === null)
    writeSetting('language', document.documentElement.lang);
  const words = wordsOfPage === 'en' ? knownAmong(query.get('visiting'), query.get('words')) : wordsOfPage;
  if (words && words !== 'en') keep('words', words);
  return words;
}

const firstWords = adoptFirstLanguage();

/** A tab keeps its own, so that a change in another cannot take a daily away in mid-game. */
const wordsOfTab =
  knownAmong(query.get('words'), readSetting('words', 'sessionStorage'), readSetting('words')) ??
  firstWords ??
  'en';
// Left in the address, it would undo a later choice on Back.
if (isOwnPage && writeSetting('words', wordsOfTab, 'sessionStorage') && query.has('words'))
  history.replaceState(history.state, '', addressWith({ words: undefined }));

export const wordsLanguage = knownAmong(query.get('visiting')) ?? wordsOfTab;

/** Whether the player has ever said which words they want. */
export const hasChosenWords = wordsLanguage !== 'en' || readSetting('words') !== null;

/** For a page that comes back from the browser's cache, which may be from before a change. */
export function catchUpWithLanguages(): void {
  const { lang } = document.documentElement;
  const isSame =
    (readSetting('language', 'sessionStorage') ?? lang) === lang &&
    (readSetting('words', 'sessionStorage') ?? wordsOfTab) === wordsOfTab;
  if (!isSame) location.reload();
}
