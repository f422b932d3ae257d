import type { Cue } from '../feedback/cues.js';
import { arrive, confetti, countUp, pop, SPRING } from '../feedback/motion.js';

const COUNTING_TIME = 900;

/** The results screen comes in, and its score counts up. */
export function resultsCue(isNewBest: boolean): Cue {
  const entrance = arrive(
    '.summary > *',
    { transform: 'translateY(.6em)' },
    { duration: 350, easing: SPRING },
  );
  return {
    motions: [entrance, countUp('.total .counter', COUNTING_TIME)],
    later: isNewBest ? [pop('.badge', { delay: COUNTING_TIME }), confetti('.badge', COUNTING_TIME)] : [],
  };
}
