import { html, nothing, type TemplateResult } from 'lit';
import type { Content } from './content.js';
import { icon } from './icon.js';

/** How a button looks and behaves. */
export interface ButtonLook {
  /** Classes. `main` stands out, and `quiet` stands back. In a game, Enter presses `starts`, and a replay hides `live`. */
  readonly kind?: string;
  /** Whether a game's focus comes here when it has to move. */
  readonly focus?: boolean;
  /** A button that is off stays focusable, so that focus is not lost when it goes off. */
  readonly off?: boolean;
}

/** A button with words on it. */
export function button(
  label: Content,
  press: (event: Event) => unknown,
  { kind = '', focus = false, off = false }: ButtonLook = {},
): TemplateResult {
  return html`<button
    part="button"
    class="button ${kind}"
    ?data-focus=${focus}
    aria-disabled=${off}
    @click=${press}
  >
    ${label}
  </button>`;
}

/** A button with a picture, and its name for a tooltip. One that `repeats` takes a double press as two. */
export function tool(
  label: string,
  path: string,
  press: (event: Event) => unknown,
  { kind = '', pressed, repeats = false }: { kind?: string; pressed?: boolean; repeats?: boolean } = {},
): TemplateResult {
  return html`<button
    class="tool ${kind}"
    aria-label=${label}
    title=${label}
    aria-pressed=${pressed ?? nothing}
    ?data-repeats=${repeats}
    @click=${press}
  >
    ${icon(path)}
  </button>`;
}
