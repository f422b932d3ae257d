// Leaves out the lines between a list's entries that are not entries.
import type { Row } from '../model/reading.js';
import { filled, firstCell, hasSeveralCells, isHeading, isItem, wholeText } from '../model/rows.js';
import { countWords, PERIOD, excerpt } from '../model/tidy.js';
import type { ListDetail } from '../model/wording.js';

/** A worksheet's "Name: ______". */
const FORM = /^(\p{L}+:? ?_{3,} ?){1,4}$/u;
/** "Unit 2: Food" is a heading, even if it has been cut in two as an entry would be. */
const UNIT_AND_NAME = new RegExp(`^${PERIOD.source}\\d*:? *$`, 'i');
const LINK = /]\(|https?:\/\//;

/** What most of a list's rows are like. */
interface Usual {
  readonly isItem: boolean;
  readonly hasSeveralCells: boolean;
  /** Whether they begin with an empty cell, as the rows of a table in Markdown do. */
  readonly isInTable: boolean;
  readonly beginsWithUnit: boolean;
  readonly endsInColon: boolean;
}

function isInTable(row: Row): boolean {
  return !firstCell(row).trim();
}

/** "Animals:", above the words that are. */
function endsInColon(row: Row): boolean {
  return /^\p{Lu}.*:$/u.test(wholeText(row));
}

function isRemark(row: Row, usual: Usual): boolean {
  const text = wholeText(row);
  if (isHeading(row) || FORM.test(text)) return true;
  if (row.glue && filled(row).length === 2 && UNIT_AND_NAME.test(firstCell(row)) && !usual.beginsWithUnit)
    return true;
  if (usual.isInTable && row.glue === '|' && !isInTable(row)) return true;
  // Prose may have been cut at its commas.
  if (hasSeveralCells(row)) return usual.isItem && !usual.hasSeveralCells && !isItem(row);
  if (LINK.test(text)) return true;
  if (isItem(row)) return false;
  if (endsInColon(row) && !usual.endsInColon) return true;
  const isProseAmongItems = usual.isItem && countWords(text) > 2;
  const isNumberedTitle = usual.hasSeveralCells && / \d+$/.test(text);
  return isProseAmongItems || isNumberedTitle;
}

export function withoutRemarks(body: readonly Row[], header: Row | undefined, notes: ListDetail[]): Row[] {
  const isUsual = (test: (row: Row) => boolean): boolean => body.filter(test).length > body.length / 2;
  const usual = {
    isItem: isUsual(isItem),
    hasSeveralCells: isUsual(hasSeveralCells),
    isInTable: isUsual(isInTable),
    beginsWithUnit: isUsual((row) => UNIT_AND_NAME.test(firstCell(row))),
    endsInColon: isUsual(endsInColon),
  };
  const headerText = header && hasSeveralCells(header) ? wholeText(header) : undefined;
  const kept: Row[] = [];
  for (const row of body) {
    const { line } = row;
    const text = wholeText(row);
    if (text === headerText) notes.push({ code: 'header-again', values: { line } });
    else if (isRemark(row, usual)) notes.push({ code: 'title', values: { line, text: excerpt(text) } });
    else kept.push(row);
  }
  return kept;
}
