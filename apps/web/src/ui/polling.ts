import type { ReactiveControllerHost } from 'lit';
import { canRetry, messageOf } from '../lib/errors.js';
import { controlsText } from './messages/index.js';

/** Asks again and again while an element is on show. Plain requests pass any school's proxy. */
export class Polling {
  /** Why what is on show may be out of date. */
  errorMessage = '';
  readonly #host: ReactiveControllerHost;
  readonly #ask: () => Promise<void>;
  readonly #pause: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isOn = false;

  constructor(host: ReactiveControllerHost, pause: number, ask: () => Promise<void>) {
    this.#host = host;
    this.#ask = ask;
    this.#pause = pause;
    host.addController(this);
  }

  hostConnected(): void {
    this.#isOn = true;
    this.#wait();
  }

  hostDisconnected(): void {
    this.#isOn = false;
    clearTimeout(this.#timer);
  }

  #wait(): void {
    clearTimeout(this.#timer);
    if (this.#isOn) this.#timer = setTimeout(() => void this.pollNow(), this.#pause);
  }

  /** Asks without waiting for the pause to end. */
  async pollNow(): Promise<void> {
    const before = this.errorMessage;
    try {
      if (!document.hidden) await this.#ask();
      this.errorMessage = '';
    } catch (error) {
      this.errorMessage = canRetry(error) ? controlsText.outOfDate : messageOf(error);
    }
    if (this.errorMessage !== before) this.#host.requestUpdate();
    this.#wait();
  }
}
