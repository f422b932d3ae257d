import { loadOnce } from './load-once.js';

/** A word of the course. It can be given to Spaceman as it is. */
export interface CourseEntry {
  readonly word: string;
  /** A sentence that uses the word, and tells it from any that sounds the same. */
  readonly clue: string;
  /** Other spellings that are right too. */
  readonly also?: readonly string[];
}

/** A week's words. */
export interface CourseList {
  readonly id: string;
  readonly title: string;
  /** England's national curriculum, spelling patterns, or Dolch's words. */
  readonly series: 'england' | 'patterns' | 'dolch';
  /** The school year in England that it suits, from 1, at five or six, to 6. */
  readonly year: number;
  /** Whose spelling it has: `en-gb` or `en-us`. */
  readonly language: string;
  /** A pattern's rule, in a sentence. */
  readonly rule?: string;
  readonly entries: readonly CourseEntry[];
}

const load = /* @__PURE__ */ loadOnce(
  () => import('../data/course.js'),
  (text) => JSON.parse(text) as readonly CourseList[],
);

/** Loads every list, once, with each series in the order of teaching. A failed load can be tried again. */
export function loadCourse(): Promise<readonly CourseList[]> {
  return load();
}
