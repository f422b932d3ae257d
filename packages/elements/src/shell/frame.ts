import { css, html, LitElement, type TemplateResult } from 'lit';

const DOUBLE_PRESS_TIME = 400;
const DOUBLE_PRESS_REACH = 24;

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

  #lastStart: MouseEvent | undefined;

  /** Start gives its place to other controls, which the second half of a double press must not hit. */
  readonly #ignoreDoublePress = {
    capture: true,
    handleEvent: (click: PointerEvent): void => {
      const first = this.#lastStart;
      const isEcho =
        first &&
        (click.detail > 1 || click.pointerType === 'touch') &&
        click.timeStamp - first.timeStamp < DOUBLE_PRESS_TIME &&
        Math.hypot(click.x - first.x, click.y - first.y) < DOUBLE_PRESS_REACH;
      if (isEcho) click.stopPropagation();
      else this.#lastStart = (click.target as Element).closest('.starts') ? click : undefined;
    },
  };

  override render(): TemplateResult {
    return html`<div class="box" @click=${this.#ignoreDoublePress}>
      <slot name="bar"></slot><slot></slot>
    </div>`;
  }
}
