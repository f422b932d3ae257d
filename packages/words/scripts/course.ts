// Reads lists/course/.
import type { CourseEntry, CourseList } from '../src/course.js';
import { readLines } from './lists.js';

const SERIES = { england: 'en-gb', patterns: 'en-gb', dolch: 'en-us' } as const;
const HEADING = /^\[([a-z\d-]+)\] ([^|]+) \| ([1-6])(?: \| (.+))?$/;
const ENTRY = /^([^|[]+) \| ([^|]+)$/;

function readSeries(series: CourseList['series']): CourseList[] {
  const lists: (CourseList & { entries: CourseEntry[] })[] = [];
  for (const line of readLines(`course/${series}`)) {
    const [, id, title = '', year, rule] = HEADING.exec(line) ?? [];
    const [, spellings = '', clue] = ENTRY.exec(line) ?? [];
    const [word = '', ...also] = spellings.split('/');
    const list = lists.at(-1);
    if (id)
      lists.push({
        id,
        title,
        series,
        year: Number(year),
        language: SERIES[series],
        ...(rule && { rule }),
        entries: [],
      });
    else if (list && clue) list.entries.push({ word, clue, ...(also.length > 0 && { also }) });
    else
      throw new Error(
        `lists/course/${series}.txt: "${line}" is neither a heading nor a word with its sentence.`,
      );
  }
  return lists;
}

export function readCourse(): CourseList[] {
  return (Object.keys(SERIES) as CourseList['series'][]).flatMap(readSeries);
}
