import { isOffensive } from '@orbit-arcade/words/blocked';
import { foldName } from '../lib/fold-name.js';
import type { Pupil } from '../store/tables.js';
import { ApiError } from './errors.js';

const LONGEST_NAME = 20;
const LONGEST_LISTED_NAME = 40;
const MOST_LISTED = 500;
/** Of any text as it is typed. Unicode normalisation takes seconds on a long run of accents, so this is checked first. */
export const LONGEST_TYPED = 200;
export const LEGIBLE = /[\p{L}\p{N}\p{So}]/u;

/** Drops what cannot be seen, and piles of accents, which could hide a word or disturb a page. */
export function tidyText(typed: string): string {
  return typed
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}]|(?!\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .trim();
}

/** A nickname for the public boards or, if it `isRealName`, what a newcomer types. That may be as long as a listed name. */
export function checkName(typed: string, isRealName: boolean): string {
  const name = tidyText(typed);
  if (isRealName) checkListedName(name);
  else if (!LEGIBLE.test(name) || Array.from(name).length > LONGEST_NAME) {
    throw new ApiError(
      'bad-name',
      `A nickname has 1 to ${LONGEST_NAME} characters, with a letter, digit or emoji among them.`,
    );
  }
  if (isOffensive(name, { isRealName }))
    throw new ApiError('blocked-name', 'That nickname is not allowed. Please choose another.');
  return name;
}

/** A name that a teacher gives. It may be a full one, and is not screened. */
export function checkListedName(typed: string): string {
  const name = typed.length > LONGEST_TYPED ? '' : tidyText(typed);
  if (LEGIBLE.test(name) && Array.from(name).length <= LONGEST_LISTED_NAME) return name;
  const rule = `A pupil's name has 1 to ${LONGEST_LISTED_NAME} characters, with a letter, digit or emoji among them`;
  throw new ApiError('bad-listed-name', `${rule}, unlike "${typed.slice(0, 60)}".`);
}

export function checkClassSize(size: number): void {
  if (size > MOST_LISTED)
    throw new ApiError('class-too-large', `A class list has up to ${MOST_LISTED} names, not ${size}.`);
}

export function checkClassList(typed: readonly string[]): string[] {
  checkClassSize(typed.length);
  const names = new Map<string, string>();
  for (const name of typed.map(checkListedName)) {
    if (names.has(foldName(name)))
      throw new ApiError(
        'same-name',
        `"${name}" is on the class list twice. Add an initial to tell them apart.`,
      );
    names.set(foldName(name), name);
  }
  return [...names.values()];
}

export function withoutAccents(name: string): string {
  return name.normalize('NFD').replace(/\p{M}/gu, '');
}

/** The one pupil who has this name. Its accents may be left out, if only one name then fits. */
export function pupilNamed(pupils: readonly Pupil[], typed: string): Pupil | undefined {
  const folded = foldName(tidyText(typed));
  const alike = pupils.filter(({ name }) => withoutAccents(foldName(name)) === withoutAccents(folded));
  return alike.length === 1 ? alike[0] : alike.find(({ name }) => foldName(name) === folded);
}

/** A name that nobody has yet: "Sam", or else "Sam 2". `taken` holds folded names. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  const stem = Array.from(name)
    .slice(0, LONGEST_LISTED_NAME - ' 999'.length)
    .join('');
  let free = name;
  for (let number = 2; taken.has(foldName(free)); number++) free = `${stem} ${number}`;
  return free;
}
