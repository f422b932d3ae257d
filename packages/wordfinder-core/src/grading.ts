import type { Grading } from '@orbit-arcade/game-kit';
import type { Wordfinder } from './game.js';
import type { WordfinderOptions } from './options.js';
import type { WordfinderState } from './state.js';

/** This is the rank of Captain. */
const POINTS_A_MINUTE = 16;
const UNTIMED_POINTS = 100;
const MISSED_IN_A_RACK = 3;
const MISSED_RACKS = 20;

/** The points that earn full marks in a game that has no top score. */
export function fullPoints(minutes: number | null): number {
  return minutes ? POINTS_A_MINUTE * minutes : UNTIMED_POINTS;
}

/** A game is worth its points, against those of its hidden words or else against `fullPoints`. */
export const WORDFINDER_GRADING: Grading<WordfinderState, WordfinderOptions, Wordfinder> = {
  shareOf({ score, slots, options }) {
    const pointsOfSlots = slots.reduce((sum, { word }) => sum + word.length, 0);
    return score / (options.goal === 'all' ? pointsOfSlots : fullPoints(options.minutes));
  },
  answersOf({ phase, earlier, rack, slots }) {
    const found = [...earlier.flat(), rack].flatMap((each) => each.found);
    const missed = phase === 'over' ? slots.filter(({ word }) => !found.includes(word)) : [];
    return [
      ...found.map((word) => ({ word, response: word, result: 'correct' }) as const),
      ...missed.map(({ word }) => ({ word, response: '', result: 'wrong' }) as const),
    ];
  },
  missedWords: (state, game) =>
    game
      .review(state, MISSED_RACKS)
      .flatMap(({ missed }) => missed.slice(0, MISSED_IN_A_RACK))
      .map((word) => game.withAccents(word)),
};
