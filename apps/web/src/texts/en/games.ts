import type { PatternLightMode, PatternLightOptions } from '@orbit-arcade/patternlight-core';
import type { SpacemanMode, SpacemanOptions } from '@orbit-arcade/spaceman-core';
import type { WordfinderMode, WordfinderOptions } from '@orbit-arcade/wordfinder-core';
import { count } from './count.js';

/** A label for each option, so that a new option without one fails the type check. */
type Labels<Options> = Record<keyof Options, string>;

const languages = new Intl.DisplayNames('en', { type: 'language' });

function poolName({ pool }: SpacemanMode): string {
  if (!pool) return 'own list';
  return `${pool.difficulty}, ${pool.length === 'any' ? 'any length' : `${pool.length} letters`}`;
}

const spaceman = {
  title: 'Spaceman',
  tagline: 'Guess the word and launch the rocket.',
  description: 'Guess the word one letter at a time and launch the rocket. A free word game for all ages.',
  scoreName: 'Score',
  rankedHint: 'Only streaks are ranked. Choose Streak in Settings.',
  options: {
    difficulty: 'Difficulty',
    length: 'Letters in a word',
    seconds: 'Time for each word',
    rounds: 'Words in a game',
    words: 'Type or paste your words, or drop a file here',
    language: 'Language of your list',
  } satisfies Labels<SpacemanOptions>,
  values: { beginner: 'Beginner', medium: 'Medium', expert: 'Expert', any: 'Any', streak: 'Streak' },
  seconds: (seconds: number | null): string => (seconds ? count(seconds, 'second') : 'No limit'),
  language: (code: string): string => languages.of(code) ?? code,
  mode(mode: SpacemanMode): string {
    const time = mode.seconds ? `${mode.seconds} s a word` : 'untimed';
    return `${poolName(mode)}, ${time}, ${mode.rounds === 'streak' ? 'streak' : count(mode.rounds, 'word')}`;
  },
  boast: (marks: string, score: number): string => `${marks} ${count(score, 'point')}`,
  longRun: (words: number, marks: string): string => `${count(words, 'word')} ${marks}`,
};

const wordfinder = {
  title: 'Wordfinder',
  tagline: 'Find words in the tiles before time runs out.',
  description:
    'Find as many words as you can in a rack of tiles before time runs out. Free, and it works offline.',
  scoreName: 'Score',
  rankedHint: 'Only timed games with the usual words are ranked.',
  options: {
    letters: 'Letters',
    minutes: 'Timer',
    allow: 'Extra words that score',
    ban: 'Banned words',
  } satisfies Labels<WordfinderOptions>,
  minutes: (minutes: number | null): string => (minutes ? count(minutes, 'minute') : 'No timer'),
  mode({ letters, minutes, hasOwnWords }: WordfinderMode): string {
    const time = minutes ? count(minutes, 'minute') : 'untimed';
    return `${letters} letters, ${time}${hasOwnWords ? ', own words' : ''}`;
  },
  boast: (score: number, words: number): string => `🟨 ${count(score, 'point')} from ${count(words, 'word')}`,
};

const patternlight = {
  title: 'PatternLight',
  tagline: 'Watch the lights, then repeat the pattern.',
  description:
    'Watch four pads light up, then repeat the order. A free game that keeps your memory in shape.',
  scoreName: 'Level',
  options: {
    sequence: 'Sequence',
    order: 'Order',
    pace: 'Pace',
    regain: 'Win back hearts',
  } satisfies Labels<PatternLightOptions>,
  values: {
    fresh: 'Fresh',
    growing: 'Growing',
    forward: 'Forward',
    reverse: 'Reverse',
    calm: 'Calm',
    normal: 'Normal',
    brisk: 'Brisk',
    false: 'Off',
    true: 'On',
  },
  mode: ({ sequence, order, pace, regain }: PatternLightMode): string =>
    `${sequence}, ${order}, ${pace}${regain ? ', hearts come back' : ''}`,
  boast: (level: number): string => `🔴🟡🟢🔵 Level ${level}`,
};

export const games = { spaceman, wordfinder, patternlight };
