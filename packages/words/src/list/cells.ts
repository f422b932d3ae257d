// Cuts text into rows and cells.
import { ANKI_LINE, readAnkiHeader } from './anki.js';
import { findHeader } from './header.js';
import { MOST_ROWS, tooMany, type Row, type Table } from './reading.js';
import { countWords, withoutMarker } from './tidy.js';

const DELIMITERS = ['\t', ';', ',', '|'];
/** What people type between a word and its clue. */
const TYPED = /\s[-–—]{1,2}>?\s|[–—→]|-\s|\s?=\s?|:\s?(?=\S)|(?<=\S) {3,20}(?=\S)/;
const FIRST_SEPARATOR = new RegExp(`([\\t;,|])|${TYPED.source}`);

/** A word holds no separator, though its clue may. So the first one on each line gets that line's vote. */
function electSeparator(lines: readonly string[]): string | null {
  if (lines.filter((line) => line.includes('\t')).length > lines.length / 2) return '\t';
  const votes = new Map([...DELIMITERS, 'typed'].map((separator) => [separator, 0]));
  for (const line of lines) {
    const found = FIRST_SEPARATOR.exec(line.replace(/^"[^"]*"/, ''));
    if (found) votes.set(found[1] ?? 'typed', (votes.get(found[1] ?? 'typed') ?? 0) + 1);
  }
  const [[winner, count] = ['', 0]] = [...votes].sort((a, b) => b[1] - a[1]);
  return count > 0 ? winner : null;
}

function splitTyped(text: string): string[] {
  const marker = text.slice(0, text.length - withoutMarker(text).length);
  const rest = text.slice(marker.length);
  const found = FIRST_SEPARATOR.exec(rest);
  return found ? [marker + rest.slice(0, found.index), rest.slice(found.index + found[0].length)] : [text];
}

async function splitDelimited(text: string, delimiter: string, notes: string[]): Promise<Row[]> {
  const { default: papa } = await import('papaparse');
  const gapBeforeQuote = new RegExp(`(^|[${delimiter}]) {1,9}"`, 'gm');
  const config = { delimiter, newline: '\n' as const };
  const quoted = papa.parse<string[]>(text.replace(gapBeforeQuote, '$1"'), config);

  const [error] = quoted.errors;
  if (error)
    notes.push(
      `Line ${(error.row ?? 0) + 1}: a quote mark is out of place, so each line was read by itself.`,
    );
  const readAlone = (line: string): string[] => {
    const alone = line.includes('"') ? papa.parse<string[]>(line, config) : null;
    return (alone?.errors.length === 0 ? alone.data[0] : null) ?? line.split(delimiter);
  };

  let next = 1;
  return (error ? text.split('\n').map(readAlone) : quoted.data).map((cells) => {
    const line = next;
    next += cells.join().split('\n').length;
    return { line, cells };
  });
}

/** Whether commas part one word from the next, and not a word from its clue. */
function isRunOfWords(rows: readonly Row[], text: string, delimiter: string): boolean {
  const filled = rows
    .map(({ cells }) => cells.filter((cell) => cell.trim()))
    .filter((cells) => cells.length > 1);
  const [first = [], second] = filled;
  if (findHeader(rows) || filled.length === 0) return false;
  if (!second)
    return first.length > 2
      ? first.every((cell) => countWords(cell) < 6)
      : filled.length === rows.length && countWords(first[1] ?? '') < 3;
  const allShort = filled.flat().every((cell) => countWords(cell) < 3 && /\p{L}/u.test(cell));
  return allShort && filled.some((cells) => cells.length > 2) && text.includes(`${delimiter} `);
}

/** Quizlet can put a whole set on one line, with semicolons between the cards. */
function splitCards({ line, cells: [text = ''] }: Row): Row[] | null {
  const cards = text.split(';').filter((card) => card.trim());
  const rows = cards.map((card) => ({ line, cells: splitTyped(card) }));
  return cards.length > 1 && rows.every(({ cells }) => cells.length === 2) ? rows : null;
}

function spread(rows: readonly Row[]): Row[] {
  return rows.flatMap(({ line, cells }) => cells.map((cell) => ({ line, cells: [cell] })));
}

export async function splitText(typed: string, notes: string[]): Promise<Table> {
  const whole = typed.replace(/\r{1,2}\n|[\r\v\u2028\u2029]/g, '\n').replace(/[\ufeff\u200b\0]/g, '');
  const anki = readAnkiHeader(whole);
  const [sepLine = '', declared = anki.separator] = /^"?sep=([\t;,|: ]).*/i.exec(whole) ?? [];
  const text = whole.slice(sepLine.length).replace(ANKI_LINE, '');

  const lines = text
    .split('\n')
    .flatMap((content, index) => (content.trim() ? { line: index + 1, cells: [content] } : []));
  const contents = lines
    .map(({ cells }) => withoutMarker(cells[0] ?? ''))
    .filter((line) => /[^\s,;|]/.test(line));
  if (contents.length > MOST_ROWS) throw tooMany();

  const only = lines.length === 1 && !declared ? lines[0] : undefined;
  const cards = only && splitCards(only);
  if (cards) return { rows: cards };

  const separator = declared ?? electSeparator(contents);
  if (separator === 'typed')
    return { rows: lines.map(({ line, cells }) => ({ line, cells: splitTyped(cells[0] ?? '') })) };
  if (separator === null) {
    if (!only || countWords(contents[0] ?? '') < 4) return { rows: lines.map(anki.tidy) };
    notes.push(
      `Line ${only.line}: each space was taken to begin a new word. Use commas to keep a phrase whole.`,
    );
    return { rows: spread([{ line: only.line, cells: contents.join().split(/\s+/) }]) };
  }

  const rows = (await splitDelimited(text, separator, notes))
    .filter(({ cells }) => cells.join('').trim())
    .map(anki.tidy);
  if (declared || !isRunOfWords(rows, text, separator))
    return { rows, ...(separator !== '\t' && { glue: separator }) };
  if (!only || rows[0]?.cells.length === 2) {
    notes.push(
      `Line ${rows.find(({ cells }) => cells.length > 1)?.line ?? 1}: everything was read as words, with no clues.`,
    );
  }
  return { rows: spread(rows) };
}
