import { html, type TemplateResult } from 'lit';
import type { Content } from './content.js';

/** A label and its value. Several make a row inside `class="figures"`. */
export function figure(label: string, value: Content, kind = ''): TemplateResult {
  return html`<p class="figure ${kind}"><span>${label}</span> <b class="counter">${value}</b></p>`;
}
