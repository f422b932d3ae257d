// Finds what stands above a list: a header row, or a title.
import type { Row } from './reading.js';
import { countWords, tidyText, withoutMarker } from './tidy.js';

const WORD_HEADING =
  /^((spelling|key|target|new|english|vocab(ulary)?) ?)?(words?|terms?|vocab(ulary)?|spellings?|word ?list|phrases?|answers?|front|mots?|termes?|palabras?|término|wort|wörter|begriff|parola|λέξη|λέξεις)$/;
const CLUE_HEADING =
  /^([\w-]+ )?(example sentence|clues?|hints?|definitions?|meanings?|descriptions?|translations?|questions?|back|indices?|définitions?|pistas?|definición|significado|hinweis|bedeutung|ορισμός)$/;
const LANGUAGE =
  /^(english|french|spanish|german|greek|italian|latin|anglais|français|inglés|español|englisch|deutsch|französisch|αγγλικά|ελληνικά)$/;
export const PERIOD =
  /^\W*(week|unit|lesson|chapter|semaine|leçon|semana|unidad|woche|lektion|εβδομάδα) ?\d/i;
const TITLE =
  /\b(week|unit|lesson|chapter|year|grade|class|term|set|list|semaine|semana|woche) ?\d|\b(spellings?|vocabulary|words|word ?list)\b|:$|^#/i;
const MOST_ROWS_ABOVE = 12;
const MOST_COLUMNS = 100;

export interface Header {
  /** The header's place among the rows. */
  readonly index: number;
  readonly wordColumn: number;
  /** -1 if there is none. */
  readonly clueColumn: number;
}

function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell.trim());
}

function columnOf({ cells }: Row, heading: RegExp): number {
  const name = (cell: string): string =>
    tidyText(cell.slice(0, 60))
      .toLowerCase()
      .replace(/ ?\(.*\)|[:*"]/g, '')
      .replace('_', ' ');
  return cells.slice(0, MOST_COLUMNS).findIndex((cell) => heading.test(name(cell)));
}

export function findHeader(rows: readonly Row[]): Header | null {
  const top = rows.slice(0, MOST_ROWS_ABOVE);
  const found = top.map((row, index) => {
    const [wordColumn, clueColumn] = [columnOf(row, WORD_HEADING), columnOf(row, CLUE_HEADING)];
    // "term" and "hint" are words too, so one heading alone counts only if nothing but titles is above it.
    const underTitles = top
      .slice(0, index)
      .every((above) => filled(above).length === 1 && countWords(above.cells.join(' ')) > 1);
    const alone = underTitles && index < rows.length - 1 && row.cells.every((cell) => countWords(cell) < 3);
    return { row, index, wordColumn, clueColumn, alone };
  });

  const [first] = top;
  if (
    first &&
    filled(first).length === 2 &&
    filled(first).every((cell) => LANGUAGE.test(cell.trim().toLowerCase()))
  ) {
    const wordColumn = columnOf(first, LANGUAGE);
    return { index: 0, wordColumn, clueColumn: wordColumn + 1 };
  }
  // In a list of opposites, "front" and "back" come under rows that look just like them.
  const isUnderEntries = (index: number): boolean =>
    index > 0 &&
    top
      .slice(0, index)
      .every((above) => filled(above).length > 1 && above.cells.every((cell) => /^[\p{L} ]*$/u.test(cell)));
  const both = found.find(
    ({ wordColumn, clueColumn, index }) => wordColumn >= 0 && clueColumn >= 0 && !isUnderEntries(index),
  );
  if (both) return both;
  const one = found.find(({ wordColumn, clueColumn, alone }) => alone && (wordColumn >= 0 || clueColumn > 0));
  if (!one) return null;
  if (one.wordColumn < 0) return { ...one, wordColumn: one.clueColumn - 1 };
  if (filled(one.row).length === 1 && rows.slice(one.index + 1).some((row) => filled(row).length > 1))
    return null;
  return { ...one, clueColumn: one.row.cells[one.wordColumn + 1]?.trim() ? one.wordColumn + 1 : -1 };
}

/** How many rows at the top of a list with no header are titles. */
export function countTitles(rows: readonly Row[]): number {
  const isMarked = ({ cells: [first = ''] }: Row): boolean => withoutMarker(first) !== first;
  const hasClue = (row: Row): boolean => filled(row).length > 1;
  const body = rows.slice(Math.min(4, Math.ceil(rows.length / 2)));
  const isSpacedOut = body.some((row, index) => index > 0 && row.line > (body[index - 1]?.line ?? 0) + 1);

  function isTitle(row: Row, index: number): boolean {
    const text = filled(row).join(' ');
    if (index >= rows.length - body.length || body.length === 0 || isMarked(row)) return false;
    if (body.length > 1 && body.every(isMarked)) return true;
    if (hasClue(row)) return !body.some(hasClue) && TITLE.test(text);

    const standsApart = body.length > 1 && !isSpacedOut && (rows[index + 1]?.line ?? 0) > row.line + 1;
    if (countWords(text) < 2)
      return (
        text.endsWith(':') ||
        (standsApart && /^\p{Lu}/u.test(text)) ||
        (body.every(hasClue) && columnOf(row, WORD_HEADING) >= 0)
      );
    return TITLE.test(text) || standsApart || (body.length > 1 && body.every(hasClue));
  }
  return Math.max(
    0,
    rows.findIndex((row, index) => !isTitle(row, index)),
  );
}
