import { html, type TemplateResult } from 'lit';

const PATHS = {
  close: 'M6 6l12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  share: 'M12 15V4M8 7l4-4 4 4M5 12v8h14v-8',
  board: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4q0 5 4 5m8-5h4q0 5-4 5M12 14v6m-4 0h8',
  home: 'M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  menu: 'M4 7h16M4 12h16M4 17h16',
  play: 'M8 6v12l10-6z',
  pause: 'M8.5 6v12M15.5 6v12',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
