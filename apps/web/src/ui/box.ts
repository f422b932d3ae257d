import { html, nothing, type TemplateResult } from 'lit';

/** A card with a heading. */
export function box(title: unknown, content: unknown): TemplateResult {
  return html`<section class="box stack">
    <h2>${title}</h2>
    ${content}
  </section>`;
}

/** A warning that a screen reader says at once, or nothing if there is no text. */
export function alertLine(text: string | false): unknown {
  return text ? html`<p class="warning" role="alert">${text}</p>` : nothing;
}
