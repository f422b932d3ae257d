// Sources that may give a list for each of several weeks.
import type { Row } from '../../../../services/storage/lists.js';
import { fetchCourse, listsOfYear, usualSpelling } from '../../../word-lists/course.js';
import { entriesOf, merge } from '../../../word-lists/rows.js';
import { unitsOf, type Split } from '../../../word-lists/units.js';
import type { Words } from './week-plan.js';

export async function courseLists(year: number): Promise<Words[]> {
  return listsOfYear(await fetchCourse(), year, usualSpelling()).map((list) => ({
    title: list.title,
    entries: entriesOf(merge([], list.entries, Infinity).rows),
    options: { language: list.language },
  }));
}

/** A list's units or, if it is not split, the words that are ticked. */
export function listsOfRows(rows: readonly Row[], split: Split, options: Words['options']): Words[] {
  const units = unitsOf(rows, split).map(({ title, rows: own }) => ({
    title,
    entries: entriesOf(own.map((row) => ({ ...row, isPicked: true }))),
    options,
  }));
  return units.length > 0 ? units : [{ entries: entriesOf(rows), options }];
}
