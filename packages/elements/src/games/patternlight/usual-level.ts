import type { PatternLightOptions } from '@orbit-arcade/patternlight-core';
import type { PatternLightContext } from './descriptions.js';

const NAME = 'usualLevel';
/** How far the latest game moves the usual level towards its own. */
const WEIGHT = 1 / 3;
const HIGHEST_START = 30;

function usualLevel({ preferences }: PatternLightContext): number | undefined {
  return Number(preferences.chosenName(NAME)) || undefined;
}

/** Hears the highest level that a game passed. */
export function noteLevel(game: PatternLightContext, passed: number): void {
  const usual = usualLevel(game) ?? passed;
  game.preferences.set(NAME, (usual + (passed - usual) * WEIGHT).toFixed(1));
}

/** Training starts a light below the player's usual level. */
export function startOfTraining(
  game: PatternLightContext,
  { goal }: PatternLightOptions,
): Partial<PatternLightOptions> {
  const usual = usualLevel(game);
  if (!goal || !usual) return {};
  return { startLevel: Math.min(Math.max(1, Math.round(usual) - 1), HIGHEST_START) };
}
