import { html, type TemplateResult } from 'lit';

const PICTURES = import.meta.glob<string>('./*/art.svg', { eager: true, import: 'default' });

/** A game's picture, to go beside its name. */
export function picture(game: string): TemplateResult {
  return html`<img
    class="thumbnail"
    src=${PICTURES[`./${game}/art.svg`] ?? ''}
    alt=""
    width="360"
    height="200"
  />`;
}
