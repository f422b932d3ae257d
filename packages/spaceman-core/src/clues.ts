// A clue must tell which word is meant, and never show it.
import { spellingsOf, type OwnWord } from './own-words.js';

const BLANK = '___';
/** In a sentence, "jumped" gives "jump" away. A shorter stem is often another word's start, as in "bed". */
const ENDING = /^(E?[SD]|ING)$/;
const SHORTEST_STEM = 4;
const WORD = /[\p{L}\p{M}\d]+/gu;
/** Scripts that are written with no spaces, or with endings joined on, where a whole word has letters beside it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]/u;

function plain(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
}

/** The spelling is found in any case, with or without its accents, and however its parts are joined. */
function blank(clue: string, spelling: string): string {
  if (UNSPACED.test(spelling)) return clue.replaceAll(spelling, BLANK);
  const parts = (spelling.match(WORD) ?? []).map(plain);
  // Most clues do not hold their word, and a whole list is looked through at once.
  if (!plain(clue).includes(parts[0] ?? '')) return clue;
  const joined = parts.join('');
  const words = Array.from(clue.matchAll(WORD), ({ 0: text, index }) => ({
    text: plain(text),
    start: index,
    end: index + text.length,
  }));

  const mayBeInflected = words.length > 2 && joined.length >= SHORTEST_STEM;
  let blanked = '';
  let copiedTo = 0;
  for (const [place, first] of words.entries()) {
    const rest = first.text.startsWith(joined) ? first.text.slice(joined.length) : '';
    const ending = mayBeInflected && ENDING.test(rest) ? rest.length : 0;
    const isJoined = first.text === joined || ending > 0;
    const isHere = isJoined || parts.every((part, step) => part === words[place + step]?.text);
    const last = isJoined ? first : words[place + parts.length - 1];
    if (!isHere || !last || first.start < copiedTo) continue;
    blanked += clue.slice(copiedTo, first.start) + BLANK;
    copiedTo = last.end - ending;
  }
  return blanked + clue.slice(copiedTo);
}

/** Judging one attempt compares the clues of a whole list. */
const blankedClues = new WeakMap<OwnWord, string>();

function blankedClue(entry: OwnWord): string {
  const longestFirst = (): string[] => spellingsOf(entry).sort((a, b) => b.length - a.length);
  const clue = blankedClues.get(entry) ?? longestFirst().reduce(blank, entry.clue ?? '');
  blankedClues.set(entry, clue);
  return clue;
}

/** The clue, with the answer blanked wherever it stands whole or with a short ending, or `null` if that leaves nothing. */
export function clueToShow(entry: OwnWord): string | null {
  const clue = blankedClue(entry);
  return /[\p{L}\p{N}\p{So}]/u.test(clue) ? clue : null;
}

/** Whether an entry can be answered from its clue alone. "orange", clued as "orange" or "an orange", cannot. */
export function hasUsableClue(entry: OwnWord): boolean {
  const clue = clueToShow(entry);
  if (clue === null) return false;
  return clue === entry.clue || (clue.match(UNSPACED.test(clue) ? /\p{L}/gu : WORD)?.length ?? 0) > 1;
}

/** Whether a player who is given only the clue cannot tell the two entries apart. */
export function haveSameClue(one: OwnWord, other: OwnWord): boolean {
  return blankedClue(one).toLowerCase() === blankedClue(other).toLowerCase();
}
