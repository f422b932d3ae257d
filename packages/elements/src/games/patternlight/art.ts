import { html, type TemplateResult } from 'lit';

/** Each pad's colour, shape, drawing and keys, by its number. */
export const PADS = [
  { colour: 'red', shape: 'circle', path: 'M12 3a9 9 0 1 0 .01 0z', keys: '1q' },
  {
    colour: 'gold',
    shape: 'star',
    path: 'M12 2.5l2.8 6.4 7 .7-5.3 4.6 1.6 6.8-6.1-3.6L5.9 21l1.6-6.8-5.3-4.6 7-.7z',
    keys: '2w',
  },
  { colour: 'green', shape: 'triangle', path: 'M12 3.5 21.5 20h-19z', keys: '3a' },
  { colour: 'cyan', shape: 'square', path: 'M4 4h16v16H4z', keys: '4s' },
] as const;

export type Pad = (typeof PADS)[number];

function drawing(path: string, kind: string): TemplateResult {
  return html`<span class=${kind}
    ><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg
  ></span>`;
}

export function heart(isLit: boolean): TemplateResult {
  return drawing('M12 21C-4 10 5-1 12 7c7-8 16 3 0 14z', isLit ? 'heart' : 'heart out');
}

const EYES = 'M7 3v5M25 3v5';
const FACES = {
  smiling: `${EYES}M5 14q11 10 22 0`,
  watching: 'M7 2a4 4 0 1 0 .01 0M25 2a4 4 0 1 0 .01 0M12 18h8',
  delighted: 'M3 8q4-7 8 0M21 8q4-7 8 0M6 13h20q-2 9-10 9t-10-9',
  sorry: `${EYES}M8 19q4-4 8 0t8 0`,
};

/** The console's face. */
export function face(mood: keyof typeof FACES): TemplateResult {
  return html`<span class="face"
    ><slot name="art"
      ><svg viewBox="0 0 32 24" aria-hidden="true"><path d=${FACES[mood]} /></svg></slot
  ></span>`;
}

/** A pad's shape, and over it the whole pad as it looks when lit. */
export function padFace(path: string): TemplateResult {
  return html`${drawing(path, 'shape')}<span class="light">${drawing(path, 'shape')}</span>`;
}
