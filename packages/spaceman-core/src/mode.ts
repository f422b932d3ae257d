import { hash } from '@orbit-arcade/game-kit';
import { parseOptions, type SpacemanOptions } from './options.js';

/** What a mode's name says about its games. */
export interface SpacemanMode extends Pick<
  SpacemanOptions,
  'seconds' | 'rounds' | 'task' | 'cue' | 'capitals'
> {
  /** Which of the built-in words are played, or `null` for an own list. */
  readonly pool: Pick<SpacemanOptions, 'difficulty' | 'length'> | null;
  /** The language of the built-in words, unless that is English. */
  readonly wordsLanguage?: string;
  /** Whether a scoreboard ranks it. Only streaks of guessing built-in words are: the rest have a top score, or show the word. */
  readonly isRanked: boolean;
}

const MODE =
  /^(?:own-\w+|(?:(?<wordsLanguage>[a-z]{2})-)?(?<difficulty>\w+)-(?<length>\w+))-(?:untimed|(?<seconds>\d+)s)-(?<rounds>\w+)(?:-(?<task>spell)(?:-(?<cue>listen|clue))?(?<capitals>-capitals)?)?$/;

export function modeOf(options: SpacemanOptions, wordsLanguage: string): string {
  const { difficulty, length, seconds, rounds, words, language, task, cue, capitals } = options;
  const list = words?.map(({ word, clue, also = [] }) => JSON.stringify([word, clue, ...also])).sort();
  const source = list ? `own-${hash(language + list.join())}` : `${difficulty}-${length}`;
  return [
    !list && wordsLanguage !== 'en' && wordsLanguage,
    source,
    seconds ? `${seconds}s` : 'untimed',
    rounds,
    task,
    cue,
    capitals && 'capitals',
  ]
    .filter(Boolean)
    .join('-');
}

/** Reads a mode such as `medium-5-untimed-1`. It gives `null` for one that this version does not know. */
export function readSpacemanMode(mode: string): SpacemanMode | null {
  const parts = MODE.exec(mode)?.groups;
  if (!parts) return null;
  const parsed = parseOptions({
    task: parts.task,
    cue: parts.cue,
    difficulty: parts.difficulty,
    length: Number(parts.length) || parts.length,
    seconds: parts.seconds && Number(parts.seconds),
    rounds: Number(parts.rounds) || parts.rounds,
  });
  if (!parsed.ok) return null;

  const { difficulty, length, seconds, rounds, task, cue } = parsed.value;
  const pool = parts.difficulty ? { difficulty, length } : null;
  const isRanked = pool !== null && rounds === 'streak' && !task;
  const { wordsLanguage } = parts;
  return {
    pool,
    seconds,
    rounds,
    isRanked,
    ...(wordsLanguage && { wordsLanguage }),
    ...(task && { task }),
    ...(cue && { cue }),
    ...(parts.capitals && { capitals: 'count' }),
  };
}
