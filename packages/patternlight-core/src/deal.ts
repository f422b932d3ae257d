import { createRandom } from '@orbit-arcade/game-kit';
import type { PatternLightOptions } from './options.js';
import { HEARTS, RESHOWS, type PatternLightState, type Progress } from './state.js';

const PADS = 4;
const WATCH_TIME = 1000;

/** Begins a showing. A growing sequence always reads the same stream, so each level extends the last. */
export function dealShowing(
  progress: Omit<Progress, 'pads' | 'step' | 'until'>,
  at: number,
): PatternLightState {
  const showings = progress.showings + 1;
  const random = createRandom(
    progress.seed,
    progress.options.sequence === 'fresh' ? `pads:${showings}` : 'pads',
  );
  const pads = Array.from({ length: progress.level }, () => random.below(PADS));
  return { ...progress, phase: 'watching', showings, pads, step: 0, until: at + WATCH_TIME };
}

export function dealGame(options: PatternLightOptions, seed: string): PatternLightState {
  const start = {
    level: options.startLevel ?? 1,
    ...(options.goal && { training: { turns: 0, longest: 0 } }),
  };
  return dealShowing({ options, seed, ...start, hearts: HEARTS, reshowsLeft: RESHOWS, showings: 0 }, 0);
}
