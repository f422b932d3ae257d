import type { CSSResult, LitElement } from 'lit';

/** A large part of a game that few games use. It is fetched when it is first asked for, and may have `styles`. */
export class Lazy<Part extends object> {
  hasFailed = false;
  readonly #host: LitElement;
  readonly #fetch: () => Promise<Part>;
  #part: Part | undefined;
  #isAskedFor = false;

  constructor(host: LitElement, fetch: () => Promise<Part>) {
    this.#host = host;
    this.#fetch = fetch;
  }

  /** `undefined` until it has come. The element is drawn again then. */
  get part(): Part | undefined {
    if (!this.#isAskedFor) void this.load();
    return this.#part;
  }

  async load(): Promise<void> {
    this.#isAskedFor = true;
    this.#part = await this.#fetch().catch(() => undefined);
    this.hasFailed = !this.#part;
    const sheet = (this.#part as { styles?: CSSResult } | undefined)?.styles?.styleSheet;
    if (sheet) this.#host.shadowRoot?.adoptedStyleSheets.push(sheet);
    this.#host.requestUpdate();
  }
}
