import { isOffensive } from '@orbit-arcade/words/blocked';
import { Refusal } from './route.js';

const LONGEST_NAME = 20;

/** Drops what cannot be seen, and piles of accents, which could hide a word or disturb a page. */
export function tidyText(typed: string): string {
  return typed
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}]|(?!\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .trim();
}

/** In a room people give their real names, and its owner can remove them. */
export function checkName(typed: string, isRealName: boolean): string {
  const name = tidyText(typed);
  if (!/[\p{L}\p{N}\p{So}]/u.test(name) || Array.from(name).length > LONGEST_NAME) {
    throw new Refusal(
      400,
      'bad-name',
      `A nickname has 1 to ${LONGEST_NAME} characters, with a letter, digit or emoji among them.`,
    );
  }
  if (isOffensive(name, { isRealName }))
    throw new Refusal(400, 'blocked-name', 'That nickname is not allowed. Please choose another.');
  return name;
}
