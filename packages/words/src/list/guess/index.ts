// The second step: a guess at where a table's words and clues are, for whatever has not been chosen.
import type { Guess, ListChoices, Row, Table } from '../reading.js';
import { countWords, DELIMITERS, excerpt, filled, isHeading, LETTER, tidyText } from '../tidy.js';
import type { ListDetail } from '../wording.js';
import { judgeColumns, mostly, usableColumns, type Column } from './columns.js';
import { countTitles, findHeader } from './header.js';
import { roleOf, type Role } from './headings.js';

/** The little words of a phrase that is to be learned in another language, such as "la pomme de terre". */
const FOREIGN_PHRASE =
  /(^| )(l[aeo]s?|l'\S+|d[eiu]s?|del?|el|il|der|die|das|une?|una|eine?|se|sich|zu|à|en)( |$)/i;

type Above = Pick<Guess, 'header' | 'rowsAbove'>;
type Named = (role: Role) => (column: Column) => boolean;

function guessAbove(rows: readonly Row[], { header, rowsAbove }: ListChoices): Above {
  const found = header === false ? -1 : findHeader(rows);
  if (rowsAbove !== undefined)
    return { header: rowsAbove > 0 && (header ?? found === rowsAbove - 1), rowsAbove };
  if (found >= 0) return { header: true, rowsAbove: found + 1 };
  return { header: !!header, rowsAbove: countTitles(rows) + (header ? 1 : 0) };
}

/** Whether the separator parts one word from the next, and not a word from its clue. */
function isRunOfWords(body: readonly Row[]): boolean {
  const runs = body.map(filled).filter((cells) => cells.length > 1);
  const [first, second] = runs;
  if (!first) return false;
  if (!second && first.length > 2) return first.every((cell) => countWords(cell) < 6);
  if (!second) return body.length === 1 && countWords(first[1] ?? '') < 3;
  const areShort = runs.flat().every((cell) => countWords(cell) < 3 && LETTER.test(cell));
  const areTyped = runs.filter((cells) => cells[1]?.startsWith(' ')).length > runs.length / 2;
  return areShort && areTyped && runs.some((cells) => cells.length > 2);
}

/** Whether a column reads as the clues to the single words of another. */
function explains(column: Column, other: Column | undefined): other is Column {
  const isLong = column.cells.length > 2 && column.length >= 3 && !mostly(column.cells, FOREIGN_PHRASE);
  return isLong && other !== undefined && other.length < 1.5 && other.fullness > 0.7;
}

function guessWords(usable: readonly Column[], named: Named): Column | undefined {
  const full = usable.filter(({ fullness }) => fullness >= 0.5);
  const unnamed = full.filter((column) => !named('clue')(column));
  const sure = usable.find(named('word'));
  const first =
    sure ?? usable.find(named('side')) ?? unnamed.find(named('language')) ?? unnamed[0] ?? usable[0];
  if (!first || sure || named('language')(first) || (named('side')(first) && first.length < 4)) return first;
  const other = full.find((column) => column !== first);
  return explains(first, other) ? other : first;
}

/**
 * In a list of two columns, the second may be a clue though it would not be elsewhere: a phrase that comes again, as
 * in "cow, on the farm", or a number, as in "seven, 7", unless the numbers rank the words.
 */
function isClueOfPair({ kind, cells }: Column): boolean {
  if (kind === 'repeated') return mostly(cells, /^\D+ \D+$/);
  const isRanking =
    cells.length > 2 && cells.every((cell, index) => Number(cell) <= Number(cells[index - 1] ?? cell));
  return kind === 'number' && !isRanking && new Set(cells).size > cells.length / 2;
}

function guessClues(
  all: readonly Column[],
  usable: readonly Column[],
  words: number,
  named: Named,
): Column | undefined {
  const others = usable.filter(({ place }) => place !== words);
  const after = others.filter(({ place }) => place > words);
  const before = others.filter(({ place, fullness }) => place < words && fullness >= 0.5);
  const isFromLanguage = usable.some((column) => column.place === words && named('language')(column));
  return (
    (isFromLanguage ? others.find(named('language')) : undefined) ??
    all.find((column) => column.place !== words && column.kind !== 'empty' && named('clue')(column)) ??
    others.find(named('language')) ??
    after.find(({ fullness }) => fullness >= 0.5) ??
    after[0] ??
    before.at(-1)
  );
}

function noteAbove(rows: readonly Row[], { header, rowsAbove }: Above, notes: ListDetail[]): void {
  for (const [index, { line, cells }] of rows.slice(0, rowsAbove).entries()) {
    const code = header && index === rowsAbove - 1 ? 'header' : 'title';
    notes.push({ code, values: { line, text: excerpt(tidyText(cells.join(' '))) } });
  }
}

export function guessLayout({ rows, separator }: Table, choices: ListChoices, notes: ListDetail[]): Guess {
  const above = guessAbove(rows, choices);
  noteAbove(rows, above, notes);
  const body = rows.slice(above.rowsAbove).filter(({ cells: [first = ''] }) => !isHeading(first));
  const line = body[0]?.line ?? 1;
  const roles = above.header ? rows[above.rowsAbove - 1]?.cells.map(roleOf) : undefined;
  const named: Named = (role) => (column) => roles?.[column.place] === role;

  const all = judgeColumns(body);
  const wanted = all.filter((column) => !named('aside')(column));
  const usable = usableColumns(wanted);
  const open = usable.filter(({ place }) => place !== choices.clueColumn);
  const wordColumn =
    choices.wordColumn ?? guessWords(open, named)?.place ?? (choices.clueColumn === 0 ? 1 : 0);
  const second = all.length === 2 && wordColumn === 0 ? wanted.find(isClueOfPair) : undefined;
  const { clueColumn = (guessClues(all, usable, wordColumn, named) ?? second)?.place ?? null } = choices;

  const isColumnChosen = choices.wordColumn !== undefined || choices.clueColumn !== undefined;
  const isOpen = !isColumnChosen && !above.header && [...DELIMITERS, ' '].includes(separator);
  const everyCell = choices.everyCell ?? (isOpen && isRunOfWords(body));
  if (isOpen && everyCell)
    notes.push({ code: separator === ' ' ? 'split-at-spaces' : 'all-words', values: { line } });
  else if (!isColumnChosen && !above.header && clueColumn !== null && clueColumn < wordColumn)
    notes.push({ code: 'clue-first', values: { line } });

  const usablePlaces = everyCell
    ? []
    : usable.filter(({ fullness }) => fullness >= 0.5).map(({ place }) => place);
  return { ...above, wordColumn, clueColumn, everyCell, usableColumns: usablePlaces };
}
