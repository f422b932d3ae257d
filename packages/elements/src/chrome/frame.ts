import { css, html, LitElement, type TemplateResult } from 'lit';

/** The box around a game: a bar, a row for a long notice, and under them layers that share the same room. */
export class ArcadeFrame extends LitElement {
  static override styles = css`
    .box {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
      height: 100%;
    }
    slot:not([name])::slotted(*) {
      grid-area: 3 / 1;
    }
  `;

  override render(): TemplateResult {
    return html`<div class="box"><slot name="bar"></slot><slot></slot></div>`;
  }
}
