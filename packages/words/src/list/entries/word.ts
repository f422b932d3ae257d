// Finds the word in its cell.
import { tidyText, withoutMarker } from '../tidy.js';

/** What people put round a word, in the order that it is taken off. */
const DRESSING = {
  markdown: /\*\*|`/g,
  /** "lancer [qch]", "comet /ˈkɒmɪt/", "run v." */
  dictionaryNote: /(?<=\S)( ?\[[^[\]]*]| \/[^/]+\/| (n|v[it]?|ad[jv]|prep)\.){1,4}$/,
  /** "(to) run" */
  optionalStart: /^\([^()]+\) (?=\p{L})/u,
  stars: /^\*|\*$/g,
  /** "moon," and "moon.", but not "Mr." or "U.S.A." */
  punctuation: / ?[,;:]$|(?<=^[^.]{4,})\.$/,
};
const IN_QUOTES = /^["“](.*)["”]$|^'(.*)'$/;
const WITH_BRACKETS = /^(.+?) \(([^()]+)\)$/;

/** `bracketed` is what stood in brackets after the word, as in "comet (an icy body)". */
export function readWord(cell: string): { word: string; bracketed: string } {
  let text = tidyText(withoutMarker(cell)).replace(IN_QUOTES, '$1$2');
  for (const dressing of Object.values(DRESSING)) text = text.replace(dressing, '');
  const plain = text.replace(/[‐‑]/g, '-').trim();
  const [, word = plain, bracketed = ''] = WITH_BRACKETS.exec(plain) ?? [];
  return { word, bracketed };
}
