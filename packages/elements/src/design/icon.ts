import { html, type TemplateResult } from 'lit';

const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';

/** Paths for `icon`. */
export const ICONS = {
  again: 'M5 12a7 7 0 1 0 2.3-5.2M7 3v4h4',
  arrow: 'M4 12h15m-6-6 6 6-6 6',
  chart: 'M5 20v-6m7 6V9m7 11V4',
  close: 'M6 6l12 12M18 6 6 18',
  erase: 'M9 5h12v14H9l-7-7zM12 9.5l5 5m0-5-5 5',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.5-1.7 3M12 19v.1',
  home: 'M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9',
  keyboard: 'M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8',
  menu: 'M4 7h16M4 12h16M4 17h16',
  next: 'M9 5l7 7-7 7',
  pause: 'M8.5 6v12M15.5 6v12',
  play: 'M8 6v12l10-6z',
  plus: 'M12 5v14M5 12h14',
  previous: 'M15 5l-7 7 7 7',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  share: 'M12 15V4M8 7l4-4 4 4M5 12v8h14v-8',
  soundOff: `${SPEAKER}M16 10l5 5m0-5-5 5`,
  soundOn: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  trophy: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4q0 5 4 5m8-5h4q0 5-4 5M12 14v6m-4 0h8',
};

/** Draws a path on a 24 × 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
