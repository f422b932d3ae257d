import { LIVES, type SpacemanView } from '@orbit-arcade/spaceman-core';
import { isTest, type SpacemanContext } from './board/descriptions.js';
import type { Scene } from './scene/art.js';

/** The share of its letters that a word has on show. */
export function shareShown(pattern: SpacemanView['pattern']): number {
  const letters = pattern.filter((character) => !character || /\p{L}/u.test(character));
  return letters.filter(Boolean).length / (letters.length || 1);
}

/** In a test, each word that is handed in brings the launch closer, right or wrong, and the last one launches. */
export function sceneOf(game: SpacemanContext, view: SpacemanView): Scene {
  // A word that is to be copied has already been lost.
  if (!isTest(game))
    return {
      ...view,
      result: view.result ?? (view.spelling?.isCopying ? 'lost' : null),
      progress: shareShown(view.pattern),
    };
  const { answer, round, rounds } = view;
  return {
    answer,
    livesLeft: LIVES,
    result: answer ? 'won' : null,
    progress: answer ? 1 : (round - 1) / Number(rounds),
  };
}
