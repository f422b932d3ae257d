import type { Sounds, Tone } from '../../feedback/synthesis.js';

function chime(pitch: number): Tone[] {
  return [
    [pitch, 0, 0.34],
    [pitch * 2, 0, 0.2, 'sine'],
  ];
}

/** The pads make a major chord, so that any order of them is a tune. */
export const sounds = {
  pad0: chime(262),
  pad1: chime(330),
  pad2: chime(392),
  pad3: chime(523),
  miss: [
    [147, 0, 0.45, 'triangle', 98],
    [139, 0, 0.45, 'triangle', 92],
  ],
} satisfies Sounds;
