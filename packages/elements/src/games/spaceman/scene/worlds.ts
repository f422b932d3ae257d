import { svg, type TemplateResult } from 'lit';

const RINGED = svg`<circle r="30" fill="var(--pink-world)" />
  <path d="M-27-12q27 12 54-1l3 11q-30 13-60 1" fill="var(--shade)" />
  <path d="M-29-9C-84 16 19 33 49 5q8-11-20-13" fill="none" stroke="var(--spark)" stroke-width="5" />`;

const CRATERED = svg`<circle r="32" fill="var(--grey-world)" />
  <path d="M-12-12h0M14-4h0M-4 16h0" stroke="var(--shade)" stroke-width="14" />
  <path d="M8-22h0M-22 5h0M16 17h0" stroke="var(--shade)" stroke-width="7" />
  <path d="M0-31v-20" stroke="var(--metal)" /><path d="M1-52l16 5-16 6z" fill="var(--rose)" />`;

const INHABITED = svg`<path d="M-6-46l-4-9M6-46l4-9M10-34l9-9" stroke="var(--leaf)" stroke-width="3" />
  <ellipse cy="-37" rx="11" ry="12" fill="var(--leaf)" />
  <circle cy="-40" r="5" fill="var(--white)" /><circle cx="1" cy="-40" r="2.2" fill="var(--outline)" />
  <circle r="30" fill="var(--red-world)" />
  <path d="M-20-8h16M4 8h18M-14 17h9" stroke="var(--shade)" stroke-width="7" />`;

const WATERY = svg`<circle r="30" fill="var(--blue-world)" />
  <path d="M-17-16q8-9 18-6 3 8-5 13 2 12-7 15-9-3-10-10zM8 4q10-5 15 2 0 11-11 15-7-4-4-17" fill="var(--leaf)" />
  <circle cx="42" cy="-24" r="7" fill="var(--grey-world)" />`;

const COMET = svg`<path d="M-12-13 52-46 24-14 62-20 14 13z" fill="var(--trim)" opacity=".6" />
  <circle r="18" fill="var(--spark)" /><path d="M-6-4h0M6 6h0" stroke="var(--fire)" stroke-width="7" />`;

const WORLDS = [RINGED, CRATERED, INHABITED, WATERY, COMET];

/** Where a word's rocket flies to. A word always goes to the same world. */
export function worldFor(word: string): TemplateResult {
  const sum = Array.from(word).reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return WORLDS[sum % WORLDS.length] ?? RINGED;
}
