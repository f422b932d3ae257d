import {
  loadWordfinder,
  rankOfScore,
  readWordfinderMode,
  WORDFINDER_OPTIONS,
  WORDFINDER_RANKS,
  type WordfinderOutcome,
} from '@orbit-arcade/wordfinder-core';
import { text } from '../texts/index.js';
import { labelOf, modeDescriber, type Listing } from './listing.js';

const DAILY_MINUTES = 3;
const texts = text.games.wordfinder;

function rankName(score: number, minutes: number): string {
  const reached = WORDFINDER_RANKS[rankOfScore(score, minutes).step];
  return texts.ranks[reached?.name ?? 'cadet'];
}

export const WORDFINDER: Listing = {
  id: 'wordfinder',
  emblem: '🟨',
  texts,
  load: loadWordfinder,
  loadElement: () => import('@orbit-arcade/elements/wordfinder'),
  options: WORDFINDER_OPTIONS,
  readMode: readWordfinderMode,
  hasOwnWords: (mode) => readWordfinderMode(mode)?.hasOwnWords ?? false,
  describeMode: modeDescriber(readWordfinderMode, texts.mode),
  describeChoice: (option, value) =>
    option === 'minutes' ? texts.minutes(value as number | null) : labelOf(texts.values, value),
  dailies: [{ from: '', edition: 'en-1', options: { letters: 7, minutes: DAILY_MINUTES } }],
  describeDaily: (score) => texts.points(score, rankName(score, DAILY_MINUTES)),
  boast({ outcome, mode }) {
    const { score, wordCount, slots } = outcome as WordfinderOutcome;
    if (slots) return texts.boastOfPuzzle(slots.filled, slots.count, score);
    const minutes = readWordfinderMode(mode)?.minutes;
    return texts.boast(score, wordCount, minutes ? rankName(score, minutes) : undefined);
  },
};
