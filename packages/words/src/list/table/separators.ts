// Finds what parts a word from its clue, and cuts lines at it.
import { lookAlike } from '../model/likeness.js';
import type { Row } from '../model/reading.js';
import {
  BRACKETS,
  countWords,
  DELIMITERS,
  isMarkdownHeading,
  isMarked,
  withoutMarker,
} from '../model/tidy.js';

const DELIMITER = /[\t;,|،؛、]/;
/** These part a word from its clue even where a comma comes first. */
const STRONG = /\s[-–—=]\s|:\s/;
const DASH_OR_ARROW = /\s[-–—]{1,2}>?\s|[–—→]|-\s|\s?=>?\s?/;
const COLON = /(?<!:)[:：]\s?(?=[^\s:])/;
const WIDE_GAP = /(?<=\S) {3,60}(?=[^\s=:|→–—-])/;
const CHANGE_OF_SCRIPT = /(?<=\p{sc=Latin}[./]?) {1,2}(?=[^\P{L}\p{sc=Latin}])/u;
const ANY_SEPARATOR = anyOf(DELIMITER, DASH_OR_ARROW, COLON, WIDE_GAP, CHANGE_OF_SCRIPT);
/** A separator of someone's own, such as `///`. */
const SYMBOLS = /(?<=[\p{L}\p{M}] ?)[/\\#~*_@$%^+<>:，]{1,5}(?= ?\p{L})/u;

export interface Separator {
  readonly separator: string;
  /** People mix dashes, colons and gaps in one list, so any of them may stand for this one. */
  readonly isTyped?: boolean;
}

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'u');
}

/** The line with all that cannot hold a separator blanked out: its number or bullet, a quoted word, brackets and bold marks. */
function masked(line: string): string {
  const blank = (text: string): string => 'x'.repeat(text.length);
  return withoutMarker(line)
    .replace(/^"[^"]*"|\*\*/g, blank)
    .replace(BRACKETS, blank)
    .padStart(line.length, 'x');
}

function commonest(values: readonly string[]): [value: string, count: number] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0] ?? ['', 0];
}

/** A line's strong separator, if any comma before it belongs to the term, as in "der Hund, die Hunde - dog". */
function strongSeparatorOf(line: string): string | undefined {
  const [term = ''] = line.split(STRONG);
  return /[\t";|]|,\S/.test(term) ? undefined : STRONG.exec(line)?.[0];
}

/** Headings have no say. Nor, in a list that is mostly numbered, have the remarks between its items. */
function voters(lines: readonly string[]): string[] {
  const body = lines.filter((line) => !isMarkdownHeading(line));
  const items = body.filter(isMarked);
  return (items.length > body.length / 2 ? items : body).map(masked);
}

/** In a list of words alone, "debris, débris" is two spellings, and no clue. */
function partsSpellings(delimiter: string, lines: readonly string[]): boolean {
  const pairs = lines
    .map((line) => line.replace(/^x+/, '').split(delimiter))
    .filter(([, second]) => second?.trim());
  return pairs.filter(([first = '', second = '']) => lookAlike(first, second)).length > pairs.length / 2;
}

/** One line of several words, or lines that are too long to be phrases and do not end as sentences do. */
function areRunsOfWords(lines: readonly string[]): boolean {
  if (lines.length === 1) return countWords(lines.join()) > 3;
  return lines.filter((line) => countWords(line) > 7 && !/[.?!]/.test(line)).length >= lines.length / 2;
}

/** A word holds no separator, though its clue may. So the first one on each line gets that line's vote. */
export function guessSeparator(allLines: readonly string[]): Separator {
  const lines = voters(allLines);
  if (lines.filter((line) => line.includes('\t')).length > lines.length / 2) return { separator: '\t' };
  const strong = lines.flatMap((line) => strongSeparatorOf(line) ?? []);
  if (lines.length > 1 && strong.length === lines.length)
    return { separator: commonest(strong)[0], isTyped: true };

  const votes = lines.flatMap((line) => ANY_SEPARATOR.exec(line)?.[0] ?? []);
  const [symbol, linesWithSymbol] = commonest(lines.flatMap((line) => SYMBOLS.exec(line)?.[0] ?? []));
  // One symbol may be part of the word, as a slash is in "bon/bonne".
  const isUnlikeAWord = symbol.length > 1 || (symbol !== '/' && linesWithSymbol > votes.length * 2);
  if (isUnlikeAWord && linesWithSymbol > Math.max(1, lines.length * 0.8)) return { separator: symbol };

  const typed = votes.filter((vote) => !DELIMITERS.includes(vote));
  const [delimiter, count] = commonest(votes.filter((vote) => DELIMITERS.includes(vote)));
  if (typed.length > count) return { separator: commonest(typed)[0], isTyped: true };
  if (delimiter)
    return { separator: count <= lines.length / 2 && partsSpellings(delimiter, lines) ? '' : delimiter };
  return { separator: areRunsOfWords(lines) ? ' ' : '' };
}

/** Cuts a line wherever the separator stands. */
export function splitAt(separator: string, { line, cells: [text = ''] }: Row): Row {
  return { line, cells: separator ? text.split(separator) : [text], glue: separator };
}

/** Cuts a line at whichever separator it has first, and wherever that comes again. */
export function splitTyped(row: Row): Row {
  const text = (row.cells[0] ?? '').replace(/^\|(.+)\|$/, '$1');
  const open = masked(text);
  const first = ANY_SEPARATOR.exec(open);
  const found = first?.[0] === ',' ? (STRONG.exec(open) ?? first) : first;
  if (!found) return row;
  const [glue] = found;
  const rest = text.slice(found.index + glue.length);
  return { ...row, cells: [text.slice(0, found.index), ...(glue.trim() ? rest.split(glue) : [rest])], glue };
}
