// The spelling course, as the site offers it: by school year.
import type { Choice } from '@orbit-arcade/elements/design';
import { loadCourse, type CourseList } from '@orbit-arcade/words/course';
import { listingOf } from '../../games/listings.js';
import { AppError } from '../../lib/errors.js';
import { errorsText, linksText } from '../../lib/messages/index.js';
import type { Profile } from '../../services/storage/profiles.js';
import { courseText } from './messages/index.js';

export const YEARS = [1, 2, 3, 4, 5, 6];

export type Spelling = Profile['spelling'];

/** Year 1 is for children of five and six. */
export function agesOf(year: number): { from: number; until: number } {
  return { from: year + 4, until: year + 5 };
}

export function yearChoices(): Choice<number>[] {
  return YEARS.map((year) => [year, courseText.yearOf({ year, ...agesOf(year) })]);
}

export function usualSpelling(): Spelling {
  return navigator.language.toLowerCase() === 'en-us' ? 'en-us' : 'en-gb';
}

export function fetchCourse(): Promise<readonly CourseList[]> {
  return loadCourse().catch((cause: unknown) => {
    throw new AppError(errorsText.wordsNotLoaded, { canRetry: true, cause });
  });
}

export async function findCourseList(id: string): Promise<CourseList> {
  const list = (await fetchCourse()).find((each) => each.id === id);
  if (!list) throw new AppError(linksText.mangled);
  return list;
}

/** A year's lists, with those of one spelling first. England's words are spread evenly among its patterns. */
export function listsOfYear(course: readonly CourseList[], year: number, spelling: Spelling): CourseList[] {
  const lists = course.filter((list) => list.year === year);
  function shareOfSeries(list: CourseList): number {
    const series = lists.filter((each) => each.series === list.series);
    return (series.indexOf(list) + (list.series === 'england' ? 0.5 : 0)) / series.length;
  }
  const rankOf = (list: CourseList): number => (list.language === spelling ? 0 : 1) + shareOfSeries(list);
  return lists.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** A list's words and language, as options of Spaceman. */
export function optionsOfCourseList({ entries, language }: CourseList): Record<string, unknown> {
  const options = { words: entries, language };
  return { ...options, ...listingOf('spaceman').suggest?.(options) };
}
