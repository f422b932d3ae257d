import type { Sounds } from '../../feedback/synthesis.js';

export type Sound = keyof typeof sounds;

export const sounds = {
  start: [
    [392, 0, 0.1],
    [523, 0.09, 0.1],
    [784, 0.18, 0.22],
  ],
  correct: [
    [784, 0, 0.1],
    [1175, 0.08, 0.25],
  ],
  fanfare: [
    [523, 0, 0.12],
    [659, 0.1, 0.12],
    [784, 0.2, 0.12],
    [1047, 0.3, 0.45],
  ],
  incorrect: [
    [220, 0, 0.12],
    [185, 0.12, 0.2],
  ],
  timeUp: [
    [784, 0, 0.2],
    [659, 0.18, 0.2],
    [523, 0.36, 0.2],
    [392, 0.54, 0.6],
  ],
} satisfies Sounds;
