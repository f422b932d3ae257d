import { html, type TemplateResult } from 'lit';
import { tool } from './button.js';
import type { Content } from './content.js';
import { ICONS } from './icon.js';

/** A card with a heading. */
export function card(title: Content, content: unknown): TemplateResult {
  return html`<section class="card stack">
    <h2>${title}</h2>
    ${content}
  </section>`;
}

/** The top of a `<dialog class="sheet">`. What follows it goes in a `sheet-body`. */
export function sheetHead(heading: TemplateResult, closeLabel: string, close: () => void): TemplateResult {
  return html`<div class="sheet-head">${heading}${tool(closeLabel, ICONS.close, close)}</div>`;
}
