import { html, type TemplateResult } from 'lit';
import type { Content } from '../../host/index.js';
import { icon, ICONS } from '../../design/icon.js';
import { heart, padFace, PADS } from './art.js';

function lights(...pads: (0 | 1 | 2 | 3)[]): TemplateResult[] {
  return pads.map((pad) => html`<span class="pad ${PADS[pad].colour}">${padFace(PADS[pad].path)}</span>`);
}

/** Pictures for How to play. */
export function examples(): Content[] {
  return [
    lights(2, 0, 1),
    [html`<b>●●</b>`, icon(ICONS.arrow), html`<b>●●●</b>`],
    [true, true, false].map(heart),
  ];
}
