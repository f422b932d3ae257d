// Makes a language's calendar of dailies from lists/calendar.txt. A line is `date | theme | three words | long word`.
import { plainLetters } from '../src/alphabet.js';
import { dayOf, DAYS_IN_A_PIECE, nameOfPiece, spanOf } from '../src/calendar-dates.js';
import { BANNER, moduleFiles } from './files.js';
import type { Language } from './language.js';
import { readLines } from './lists.js';
import { easeOfWords } from './pools.js';
import type { Tier } from './tiers.js';

const LINE = /^(\d{4}-\d\d-\d\d) \| ([^|]+) \| (\p{Ll}+ \p{Ll}+ \p{Ll}+) \| (\p{Ll}+)$/u;

/** Each day's line in a pack. A day that the list passes over is written out as the repeat that it was. */
function readDays(tiers: ReadonlyMap<string, Tier>, language?: Language): string[] {
  const plain = (word: string): string => plainLetters(word, language?.alphabet);
  const easeOf = easeOfWords(tiers, language);
  const days: string[] = [];
  for (const line of readLines('calendar', language?.root)) {
    const [, date = '', theme = '', three = '', longWord = ''] = LINE.exec(line) ?? [];
    if (!(dayOf(date) >= days.length))
      throw new Error(
        `lists/calendar.txt: "${line}" is not a later date, a theme, three words and a long word.`,
      );
    while (days.length < dayOf(date)) {
      const repeated = days[days.length - spanOf(language?.code ?? 'en')];
      if (!repeated) throw new Error(`lists/calendar.txt: a day before ${date} is missing.`);
      days.push(repeated);
    }
    const words = three.split(' ').map((word) => ({ word, ease: easeOf(plain(word)) }));
    const easiestFirst = words.sort((a, b) => b.ease - a.ease).map(({ word }) => word);
    days.push([theme, easiestFirst.join(' '), Array.from(plain(longWord)).sort().join('')].join('|'));
  }
  return days;
}

/** With no language, it is English. */
export function calendarFiles(tiers: ReadonlyMap<string, Tier>, language?: Language): [string, string][] {
  const days = readDays(tiers, language);
  const files: [string, string][] = [];
  const imports: string[] = [];
  for (let start = 0; start < days.length; start += DAYS_IN_A_PIECE) {
    const name = `${nameOfPiece(language?.code ?? 'en', imports.length)}.js`;
    const text = days.slice(start, start + DAYS_IN_A_PIECE).join('\n');
    files.push([`data/calendar/${name}`, `${BANNER}export default ${JSON.stringify(text)};\n`]);
    imports.push(`  () => import('./${name}'),\n`);
  }
  const index = `{ length: ${days.length}, pieces: [\n${imports.join('')}] }`;
  const type = '{ length: number; pieces: (() => Promise<{ default: string }>)[] }';
  return [...files, ...moduleFiles('calendar/index', index, type)];
}
