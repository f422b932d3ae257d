// Finds the answers in a word's cell, and whatever stands beside them.
import { tidyText, withoutMarker } from '../model/tidy.js';
import { answersIn, endsInEnding } from './answers.js';

const FULL_WIDTH = /[（）［］／]/g;
const MARKDOWN = /\*\*|`/g;
/** "moon," and "moon.", but not "Mr." or "U.S.A." */
const END_OF_ITEM = / ?[,;:]$|(?<=^[^.]{4,})\.$/;
const IN_QUOTES = /^["“](.*)["”]$|^'(.*)'$|^\*([^*]+)\*$|^_([^_]+)_$/;

/** What people note beside a word, in the order that it is taken off. */
const ASIDES = {
  /** "capsule*", for a hard word or one to revise */
  mark: /^[*†‡]+| ?[*•†‡✓✔★☆]+$/g,
  /** "donner [qch] à" */
  squareBrackets: /(?<=\S) ?\[[^[\]]*\]|^\[[^[\]]*\] (?=\p{L})/gu,
  /** "comet /ˈkɒmɪt/" */
  sound: /(?<=\S) \/[^/ ][^/]*\/$/g,
  /** "run v.", "lune (f)" */
  grammar:
    /(?<=\S)(,? (n|v[it]?|ad[jv]|prep|[mf]|pl)\.)+$| ?\((n?[mf]|m\/f|[mf]\.? ?pl|pl|v[it]?|n\.|ad[jv]|prep)\.?\)/g,
  /** "der Hund, -e" */
  germanPlural: /(?<=^d(er|ie|as) \S+),? \(?[-–¨"]+\p{L}*\)?$/gu,
};
const LAST_BRACKETS = /^(.+?) \(([^()]+)\)$/;

export interface WordCell {
  /** The usual one first. There are none if the cell has no letter. */
  readonly answers: readonly string[];
  /** The cell without its asides. */
  readonly text: string;
  /** What was taken out of it. */
  readonly asides: readonly string[];
  /** What stood in brackets after the word, which may be its clue: "comet (an icy body)". */
  readonly bracketed: string;
}

export function readWord(cell: string, clue: string): WordCell {
  const asides: string[] = [];
  let text = tidyText(withoutMarker(cell))
    .replace(FULL_WIDTH, (mark) => mark.normalize('NFKC'))
    .replace(MARKDOWN, '')
    .replace(IN_QUOTES, '$1$2$3$4');
  for (const pattern of Object.values(ASIDES)) {
    asides.push(...(text.match(pattern) ?? []).map((aside) => aside.replace(/^,? ?/, '')));
    text = text.replace(pattern, '');
  }
  text = text.replace(END_OF_ITEM, '').replace(/[‐‑]/g, '-').trim();

  const [, word = text, bracketed = ''] = (!endsInEnding(text) && LAST_BRACKETS.exec(text)) || [];
  if (bracketed) asides.push(`(${bracketed})`);
  return { answers: answersIn(word, clue), text: word, asides, bracketed };
}
