import type { Tone } from '../shell/synthesis.js';

/** A major chord, so that any order of pads is a tune. */
const PITCHES = [262, 330, 392, 523];

export const SOUNDS = {
  pads: PITCHES.map((pitch): Tone[] => [
    [pitch, 0, 0.34],
    [pitch * 2, 0, 0.2, 'sine'],
  ]),
  miss: [
    [147, 0, 0.45, 'triangle', 98],
    [139, 0, 0.45, 'triangle', 92],
  ] satisfies Tone[],
};
