import { svg, type TemplateResult } from 'lit';
import { piece } from './piece.js';

/** The rocket's parts, back to front: a shape, its middle, where its warning sign goes, and the miss that lights it. */
const PARTS = [
  { shape: 'M-26-78C-50-62-57-38-54-6L-22-30z', pivot: [-39, -42], sign: '-42 -38', miss: 1 },
  { shape: 'M26-78C50-62 57-38 54-6L22-30z', pivot: [39, -42], sign: '42 -38', miss: 2 },
  { shape: 'M-16-25h32l7 20h-46z', pivot: [0, -15], sign: '0 -13', miss: 3 },
  { shape: 'M-29-122C-39-92-37-52-24-22H24C37-52 39-92 29-122z', pivot: [0, -72], sign: '0 -44', miss: 5 },
  {
    shape: 'M-29-122C-23-144-12-160 0-172 12-160 23-144 29-122Q0-114-29-122z',
    pivot: [0, -145],
    sign: '0 -139',
    miss: 4,
  },
] as const;

const MOUTHS = { calm: 'M-5 5q5 5 10 0', worried: 'M-4 8q4-4 8 0', glad: 'M-6 4a6 6 0 0 0 12 0z' };
type Mood = keyof typeof MOUTHS;

function face(mood: Mood): TemplateResult {
  return svg`<circle r="21" fill="var(--suit)" /><circle r="16" fill="var(--skin)" />
    <path d="M-15-5q5-13 18-11 10 2 12 11-8-1-12-6-6 6-18 6" fill="var(--hair)" stroke="none" />
    <path d="M-10 4h0M10 4h0" stroke="var(--cheek)" stroke-width="5" />
    <path d="M-6-1v1M6-1v1" stroke-width="3.6" />
    <path d=${MOUTHS[mood]} fill=${mood === 'glad' ? 'var(--rose)' : 'none'} stroke-width="1.8" />`;
}

export function astronaut(): TemplateResult {
  const limbs = 'M-9 26-24 12M9 26l16-14M-6 38l-4 15M6 38l5 14';
  return svg`<path d=${limbs} stroke-width="13" /><path d=${limbs} stroke="var(--suit)" stroke-width="9" />
    <rect x="-12" y="16" width="24" height="26" rx="8" fill="var(--white)" />
    <path d="M-4 30h8" stroke="var(--trim)" stroke-width="5" />
    ${face('glad')}`;
}

export function rocket(warnings: number, mood: Mood): TemplateResult[] {
  const parts = PARTS.map(({ shape, pivot, sign, miss }) => {
    const drawing = svg`<path class="glow" d=${shape} /><path d=${shape} />
      <g class="sign" transform="translate(${sign})">
        <path d="M0-9l9 16H-9z" fill="var(--white)" stroke-width="1.5" /><path d="M0-3v4m0 3.5v0" stroke-width="2" />
      </g>`;
    return piece(`part part${miss} ${warnings >= miss ? 'warning' : ''}`, drawing, { pivot });
  });
  const porthole = svg`<path d="M22-114c7 26 6 58-4 86h-9c11-26 15-56 13-86" fill="var(--shade)" stroke="none" />
    <path d="M-14-136q4-13 11-22" stroke="var(--shine)" stroke-width="3.5" fill="none" />
    <g transform="translate(0-86)">${face(mood)}</g>`;
  return [...parts, piece('porthole', porthole)];
}
