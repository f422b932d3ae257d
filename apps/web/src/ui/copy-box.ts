import { html, nothing, type TemplateResult } from 'lit';
import { controlsText } from './messages/index.js';
import { Panel } from './panel.js';

/** Text to take away. It can always be selected, whatever the browser allows. */
class CopyBox extends Panel {
  static override properties = { label: {}, text: {}, canShare: {}, isMain: {} };
  declare label: string;
  declare text: string;
  declare canShare: boolean;
  declare isMain: boolean;

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (changed.has('text')) this.status = '';
  }

  async #copy(): Promise<string> {
    try {
      await navigator.clipboard.writeText(this.text);
      return controlsText.copied;
    } catch {
      this.querySelector('textarea')?.select();
      return controlsText.selected;
    }
  }

  async #share(): Promise<string> {
    try {
      // eslint-disable-next-line browsers/floor -- only a browser that has it shows the button
      await navigator.share({ text: this.text });
      return '';
    } catch (error) {
      return error instanceof DOMException && error.name === 'AbortError' ? '' : this.#copy();
    }
  }

  protected override render(): TemplateResult {
    const share = this.button(controlsText.share, () => this.#share(), 'main');
    const hasShare = this.canShare && 'share' in navigator;
    const rows = this.text.includes('\n') ? 5 : 2;
    const field = html`<textarea
      readonly
      rows=${rows}
      aria-label=${this.label}
      .value=${this.text}
    ></textarea>`;
    const buttons = html`<div class="row">
      ${hasShare ? share : nothing}
      <button
        class="button ${this.isMain && !hasShare ? 'main' : ''}"
        aria-label=${controlsText.copyOf({ label: this.label })}
        @click=${this.onPress(() => this.#copy())}
      >
        ${controlsText.copy}
      </button>
      ${this.renderStatus()}
    </div>`;
    if (!this.canShare) return html`<label>${this.label}${field}</label>${buttons}`;
    // A message is there to be sent, and its text is only a preview.
    return html`<h3>${this.label}</h3>
      ${buttons}
      <div class="message">${field}</div>`;
  }
}

customElements.define('copy-box', CopyBox);

export function copyBox(
  label: string,
  content: string,
  { canShare = false, isMain = canShare }: { canShare?: boolean; isMain?: boolean } = {},
): TemplateResult {
  return html`<copy-box .label=${label} .text=${content} .canShare=${canShare} .isMain=${isMain}></copy-box>`;
}
