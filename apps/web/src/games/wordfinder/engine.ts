import type { WordfinderState } from '@orbit-arcade/wordfinder-core';
import type { Grading } from '../listing/engine.js';

/** This is the rank of Captain. */
const POINTS_A_MINUTE = 16;
const UNTIMED_POINTS = 100;

/** The points that earn full marks in a game that has no top score. */
export function fullPoints(minutes: number | null): number {
  return minutes ? POINTS_A_MINUTE * minutes : UNTIMED_POINTS;
}

export const WORDFINDER_GRADING: Grading<WordfinderState> = {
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
};
