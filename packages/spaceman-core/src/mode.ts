import { hash } from '@orbit-arcade/game-kit';
import { parseOptions, type SpacemanOptions } from './options.js';

/** What a mode's name says about its games. */
export interface SpacemanMode extends Pick<
  SpacemanOptions,
  'seconds' | 'rounds' | 'task' | 'cue' | 'capitals' | 'input'
> {
  /** Which of the built-in words are played, or `null` for an own list. */
  readonly pool: Pick<SpacemanOptions, 'difficulty' | 'length'> | null;
  /** Whether it is a puzzle of words that share a topic. All of one language and size are one mode. */
  readonly hasTopic?: true;
  /** The language of the built-in words, unless that is English. */
  readonly wordsLanguage?: string;
  /** Whether a scoreboard ranks it. Only streaks of guessing built-in words are: the rest have a top score, or show the word. */
  readonly isRanked: boolean;
}

const MODE =
  /^(?:own-\w+|(?:(?<wordsLanguage>[a-z]{2})-)?(?:(?<topic>topic)|(?<difficulty>\w+)-(?<length>\w+)))-(?:untimed|(?<seconds>\d+)s)-(?<rounds>\w+)(?:-(?<task>spell|test)(?:-(?<cue>listen|clue))?(?<capitals>-capitals)?(?<tiles>-tiles)?)?$/;

function sourceOf(
  { difficulty, length, words, language, topic }: SpacemanOptions,
  wordsLanguage: string,
): string {
  const inLanguage = (code: string, name: string): string => (code === 'en' ? name : `${code}-${name}`);
  if (!words) return inLanguage(wordsLanguage, `${difficulty}-${length}`);
  if (topic) return inLanguage(language.slice(0, 2), 'topic');
  const list = words.map(({ word, clue, also = [] }) => JSON.stringify([word, clue, ...also])).sort();
  return `own-${hash(language + list.join())}`;
}

export function modeOf(options: SpacemanOptions, wordsLanguage: string): string {
  const { seconds, rounds, task, cue, capitals, input } = options;
  return [
    sourceOf(options, wordsLanguage),
    seconds ? `${seconds}s` : 'untimed',
    rounds,
    task,
    cue,
    capitals && 'capitals',
    input,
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
    ...(parts.topic && { hasTopic: true }),
    ...(task && { task }),
    ...(cue && { cue }),
    ...(parts.capitals && { capitals: 'count' }),
    ...(parts.tiles && { input: 'tiles' }),
  };
}
