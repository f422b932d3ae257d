import type { WordfinderOptions } from '@orbit-arcade/wordfinder-core';

export const wordfinder = {
  title: 'Wordfinder',
  scale: 'Full marks are for {count} points.',
  scaleOfPuzzle: 'Full marks are for as many points as all the hidden words would score with no hints.',
  tagline: 'Find words in the letters before time runs out.',
  description:
    'Find as many words as you can in your letters before time runs out. Free, and it works offline.',
  scoreName: 'Score',
  scoreInSentence: 'score',
  options: {
    goal: 'Goal',
    letters: 'Letters',
    minutes: 'Timer',
    allow: 'Extra words that score',
    ban: 'Banned words',
    rack: 'Letters to deal',
  } satisfies Record<keyof WordfinderOptions, string>,
  minutes: { zero: 'No timer', one: '{count} minute', other: '{count} minutes' },
  comeUp: 'These can come up, when a game has their letters: {words}.',
  unspellable: 'These can never be made in this game, so they change nothing: {words}.',
  values: { ten: 'Ten words', all: 'Find them all' },
  ranks: {
    cadet: 'Cadet',
    pilot: 'Pilot',
    navigator: 'Navigator',
    captain: 'Captain',
    commander: 'Commander',
    legend: 'Legend',
  },
  boast: { one: '🟨 {points} from {count} word', other: '🟨 {points} from {count} words' },
  boastWithRank: {
    one: '🟨 {rank}: {points} from {count} word',
    other: '🟨 {rank}: {points} from {count} words',
  },
  wordsAndPoints: '{count} of {slots} words, {points}',
  modes: { letters: '{letters} letters', ownWords: 'your own words' },
  pointCount: { one: '{count} point', other: '{count} points' },
} as const;
