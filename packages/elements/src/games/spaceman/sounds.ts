import type { Sounds } from '../../feedback/synthesis.js';

export type Sound = keyof typeof sounds;

export const sounds = {
  hit: [
    [659, 0, 0.1],
    [988, 0.08, 0.18],
  ],
  miss: [[233, 0, 0.26, 'triangle', 156]],
  liftOff: [
    [120, 0, 1.8, 'noise', 900],
    [523, 0.5, 0.2],
    [659, 0.66, 0.2],
    [784, 0.82, 0.2],
    [1047, 0.98, 0.6],
  ],
  explosion: [
    [1400, 0, 0.7, 'noise', 60],
    [110, 0, 0.4, 'sine', 40],
    [880, 0.6, 0.9, 'sine', 330],
  ],
} satisfies Sounds;
