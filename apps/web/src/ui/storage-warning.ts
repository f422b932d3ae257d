import { html, nothing, type TemplateResult } from 'lit';
import { mayBeErased } from '../lib/persistence.js';
import { controlsText } from './messages/index.js';

/** Tells Safari's users what a week away can cost them. `advice` says what to do about it here. */
export function storageWarning(advice: string): TemplateResult | typeof nothing {
  return mayBeErased() ? html`<p class="warning">${controlsText.safariWarning} ${advice}</p>` : nothing;
}
