import { html, nothing, type TemplateResult } from 'lit';
import type { Content } from './content.js';
import { icon } from './icon.js';

/** Says that there is nothing here yet, and offers the step that would change that. */
export function emptyState(path: string, text: string, step: Content = nothing): TemplateResult {
  return html`<div class="empty-state">
    ${icon(path)}
    <p>${text}</p>
    ${step}
  </div>`;
}
