import { html, nothing } from 'lit';

/** A warning that a screen reader says at once, or nothing if there is no text. */
export function alertLine(text: string | false): unknown {
  return text ? html`<p class="warning" role="alert">${text}</p>` : nothing;
}
