import { html, nothing, type TemplateResult } from 'lit';
import { canRetry, messageOf } from '../../../../lib/errors.js';
import { subscribeWhileConnected } from '../../../../lib/store.js';
import { controlsText } from '../../../../ui/messages/index.js';
import { Panel } from '../../../../ui/panel.js';
import { Polling } from '../../../../ui/polling.js';
import type { ClassClient } from './class-client.js';

/** A part of the teacher's pages. It is drawn again whenever the class changes. */
export class ClassPanel extends Panel {
  protected readonly client: ClassClient;

  constructor(client: ClassClient) {
    super();
    this.client = client;
    subscribeWhileConnected(this, [client]);
  }

  /** Controls that an assistant does not get. */
  protected forOwner(controls: unknown): unknown {
    return this.client.canChange ? controls : nothing;
  }
}

const TRY_AGAIN_AFTER = 5000;

/** A part that has something of its own to read. It reads that again whenever the class changes, and until it succeeds. */
export abstract class LoadingPanel<Data> extends ClassPanel {
  protected data: Data | undefined;
  #error = '';
  #asked = 0;

  constructor(client: ClassClient) {
    super(client);
    subscribeWhileConnected(this, [client], () => void this.reload());
    new Polling(this, TRY_AGAIN_AFTER, async () => {
      if (this.#error) await this.reload();
    });
  }

  protected abstract load(): Promise<Data>;

  protected abstract draw(data: Data): unknown;

  protected override firstUpdated(): void {
    void this.reload();
  }

  protected async reload(): Promise<void> {
    const asked = ++this.#asked;
    const [data, error] = await this.load().then(
      (loaded) => [loaded, ''] as const,
      (cause: unknown) => [canRetry(cause) ? this.data : undefined, messageOf(cause)] as const,
    );
    if (asked !== this.#asked) return;
    [this.data, this.#error] = [data, error];
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    if (this.data === undefined) return html`<p role="status">${this.#error || controlsText.loading}</p>`;
    return html`${this.draw(this.data)} ${this.renderStatus()}`;
  }
}
