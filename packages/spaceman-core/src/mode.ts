import { hash } from '@orbit-arcade/game-kit';
import { parseOptions, type SpacemanOptions } from './options.js';

/** What a mode's name says about its games. */
export interface SpacemanMode extends Pick<SpacemanOptions, 'seconds' | 'rounds'> {
  /** Which of the built-in words are played, or `null` for an own list. */
  readonly pool: Pick<SpacemanOptions, 'difficulty' | 'length'> | null;
  /** Whether a scoreboard ranks it. Only streaks of built-in words are: the other modes have a top score. */
  readonly isRanked: boolean;
}

const MODE = /^(?:own-\w+|(?<difficulty>\w+)-(?<length>\w+))-(?:untimed|(?<seconds>\d+)s)-(?<rounds>\w+)$/;

export function modeOf({ difficulty, length, seconds, rounds, words, language }: SpacemanOptions): string {
  const list = words?.map(({ word, clue }) => JSON.stringify([word, clue])).sort();
  const source = list ? `own-${hash(language + list.join())}` : `${difficulty}-${length}`;
  return `${source}-${seconds ? `${seconds}s` : 'untimed'}-${rounds}`;
}

/** Reads a mode such as `medium-5-untimed-1`. It gives `null` for one that this version does not know. */
export function readSpacemanMode(mode: string): SpacemanMode | null {
  const parts = MODE.exec(mode)?.groups;
  if (!parts) return null;
  const parsed = parseOptions({
    difficulty: parts.difficulty,
    length: Number(parts.length) || parts.length,
    seconds: parts.seconds && Number(parts.seconds),
    rounds: Number(parts.rounds) || parts.rounds,
  });
  if (!parsed.ok) return null;

  const { difficulty, length, seconds, rounds } = parsed.value;
  const pool = parts.difficulty ? { difficulty, length } : null;
  return { pool, seconds, rounds, isRanked: pool !== null && rounds === 'streak' };
}
