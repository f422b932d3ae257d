import { hash } from '@orbit-arcade/game-kit';
import { parseOptions, type WordfinderOptions } from './options.js';

/** What a mode's name says about its games. */
export interface WordfinderMode extends Pick<WordfinderOptions, 'goal' | 'letters' | 'minutes'> {
  /** The language of the words, unless that is English. */
  readonly wordsLanguage?: string;
  /** Whether the host has added or banned words. */
  readonly hasOwnWords: boolean;
  /** Whether a scoreboard ranks it. Only timed games with the usual words are. */
  readonly isRanked: boolean;
}

const MODE =
  /^(?:(?<wordsLanguage>[a-z]{2})-)?(?<letters>\d+)-(?:untimed|(?<goal>all)|(?<minutes>\d+)min)(?<own>-own-\w+)?$/;

export function modeOf({ goal, letters, minutes, allow, ban }: WordfinderOptions, language: string): string {
  const own = allow.length + ban.length > 0 ? `-own-${hash(JSON.stringify([allow, ban]))}` : '';
  const time = minutes ? `${minutes}min` : 'untimed';
  return `${language === 'en' ? '' : `${language}-`}${letters}-${goal === 'all' ? goal : time}${own}`;
}

/** Reads a mode such as `7-5min`. It gives `null` for one that this version does not know. */
export function readWordfinderMode(mode: string): WordfinderMode | null {
  const parts = MODE.exec(mode)?.groups;
  if (!parts) return null;
  const parsed = parseOptions({
    goal: parts.goal,
    letters: Number(parts.letters),
    minutes: parts.minutes ? Number(parts.minutes) : null,
  });
  if (!parsed.ok) return null;

  const { goal, letters, minutes } = parsed.value;
  const hasOwnWords = parts.own !== undefined;
  const { wordsLanguage } = parts;
  return {
    ...(wordsLanguage && { wordsLanguage }),
    ...(goal && { goal }),
    letters,
    minutes,
    hasOwnWords,
    isRanked: minutes !== null && !hasOwnWords,
  };
}
