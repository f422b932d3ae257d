// Where another reading is nearly as likely, this asks. Each question comes with the choices that give the other one.
import type { ListChoices } from '../model/choices.js';
import type { Guess, Row, Table } from '../model/reading.js';
import { firstCell, hasSeveralCells, isItem, wholeText } from '../model/rows.js';
import { countWords, excerpt, withoutMarker } from '../model/tidy.js';
import type { ListDetail } from '../model/wording.js';
import { mostly, type Column } from './columns.js';

/** A layout with all that it was guessed from. */
interface Reading extends Guess, Pick<Table, 'separator'> {
  readonly body: readonly Row[];
  readonly headings: readonly string[];
  readonly columns: readonly Column[];
}

const LATIN = /\p{sc=Latin}/u;
const CAPITAL = /^\P{L}*\p{Lu}/u;
/** "der Mond" and "to run" are one phrase each, beyond doubt. */
const LITTLE_WORD = /^(an?|the|to|l[aeo]s?|el|il|d(er|ie|as)|une?|una|eine?|[ao]s?|se|sich) /i;

const ENGLISH_GLOSS = /^(an?|the|to) /i;

function doubtOfColumns(reading: Reading, line: number): ListDetail | undefined {
  const { separator, everyCell, header, headings, columns, wordColumn, clueColumn, usableColumns } = reading;
  if (everyCell)
    return {
      code: separator === ' ' ? 'split-at-spaces' : 'all-words',
      values: { line },
      instead: separator === ' ' ? { separator: '' } : { everyCell: false },
    };
  const [words, clues] = [columns[wordColumn], columns[clueColumn ?? -1]];
  if (!words || !clues || clueColumn === null) return undefined;

  const swapped = { wordColumn: clueColumn, clueColumn: wordColumn };
  if (words.role === 'language' && clues.role === 'language') {
    const [word = '', clue = ''] = [wordColumn, clueColumn].map((place) =>
      excerpt(headings[place]?.trim() ?? ''),
    );
    return { code: 'two-languages', values: { word, clue }, instead: swapped };
  }
  if (words.role === 'word' && clues.role === 'clue') return undefined;
  if (clueColumn < wordColumn) return { code: 'clue-first', values: { line }, instead: swapped };
  if (clues.fullness < 0.3 && !header)
    return { code: 'few-clues', values: { line }, instead: { separator: '', clueColumn: null } };
  const areAlike =
    words.wordsPerCell < 1.5 &&
    clues.wordsPerCell < 1.5 &&
    mostly(words.cells, LATIN) === mostly(clues.cells, LATIN);
  if (areAlike && clues.kind === 'text' && clues.role === undefined)
    return { code: 'words-or-clues', values: { line }, instead: { everyCell: true } };
  if (words.wordsPerCell > Math.max(2, clues.wordsPerCell * 1.3) && usableColumns.length === 2)
    return { code: 'long-words', values: { line }, instead: swapped };
  return undefined;
}

function doubtOfLines({ body, separator }: Reading, line: number): ListDetail | undefined {
  if (separator || body.some(hasSeveralCells)) return undefined;
  const lines = body.map((row) => withoutMarker(firstCell(row)).trim());
  const [odd = 0, even = 0] = [0, 1].map(
    (turn) => lines.filter((text, index) => index % 2 === turn && ENGLISH_GLOSS.test(text)).length,
  );
  if (Math.abs(odd - even) > Math.max(1, lines.length / 6))
    return { code: 'maybe-pairs', values: { line }, instead: { separator: '\n' } };
  const arePhrases =
    mostly(lines, / /) && lines.filter((text) => LITTLE_WORD.test(text)).length < lines.length / 3;
  return arePhrases
    ? { code: 'lines-are-phrases', values: { line }, instead: { separator: ' ' } }
    : undefined;
}

/** A title or a header that is not known by its words may still look unlike the rows under it. */
function doubtOfFirstRow({
  body: [first, ...others],
  rowsAbove,
  wordColumn,
}: Reading): ListDetail | undefined {
  if (!first || others.length < 2 || isItem(first)) return undefined;
  const wordOf = (row: Row): string => row.cells[wordColumn] ?? '';
  const traits = [
    (row: Row): boolean => CAPITAL.test(wordOf(row)),
    (row: Row): boolean => row.cells.every((cell) => CAPITAL.test(cell)),
    (row: Row): boolean => countWords(wordOf(row)) > 1,
    (row: Row): boolean => row.cells.every((cell) => countWords(cell) < 2),
    (row: Row): boolean => !hasSeveralCells(row),
    (row: Row): boolean => /_|\p{Ll}\p{Lu}/u.test(wholeText(row)),
  ];
  if (!traits.some((has) => has(first) && others.filter(has).length <= others.length / 10)) return undefined;
  const instead = { header: hasSeveralCells(first), rowsAbove: rowsAbove + 1 };
  return { code: 'maybe-title', values: { line: first.line, text: excerpt(wholeText(first)) }, instead };
}

/** Nothing that has been chosen is asked about. */
export function doubtsOf(reading: Reading, choices: ListChoices): ListDetail[] {
  const line = reading.body[0]?.line ?? 1;
  const isOpen = (...names: (keyof ListChoices)[]): boolean =>
    names.every((name) => choices[name] === undefined);
  return [
    isOpen('wordColumn', 'clueColumn', 'everyCell') && doubtOfColumns(reading, line),
    isOpen('separator') && doubtOfLines(reading, line),
    isOpen('header', 'rowsAbove') && !reading.header && !reading.everyCell && doubtOfFirstRow(reading),
  ].flatMap((doubt) => doubt || []);
}
