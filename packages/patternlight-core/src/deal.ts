import { createRandom } from '@orbit-arcade/game-kit';
import type { PatternLightState, Progress } from './state.js';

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
