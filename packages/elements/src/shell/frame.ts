import { css, html, LitElement, type TemplateResult } from 'lit';

/** The box around a game: a bar, and under it layers that share the same room. */
export class ArcadeFrame extends LitElement {
  static override styles = css`
    .box {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      height: 100%;
    }
    slot:not([name])::slotted(*) {
      grid-area: 2 / 1;
    }
  `;

  override render(): TemplateResult {
    return html`<div class="box"><slot name="bar"></slot><slot></slot></div>`;
  }
}
