import type { ReactiveController } from 'lit';
import type { GameHost } from '../input/attributes.js';

/**
 * How the player last gave input. A browser rings a text field however it was reached, so the styles go by this:
 * no ring after a `pointer`, and a ring around the typing field only after `tab`.
 */
type Input = 'pointer' | 'keys' | 'tab';

/** What the styles must know of the device and of the player's hands. */
export class Appearance implements ReactiveController {
  input: Input = 'keys';
  readonly #host: GameHost;
  #deviceIsLight: MediaQueryList | undefined;

  constructor(host: GameHost) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('pointerdown', () => this.#setInput('pointer'), true);
    host.addEventListener('keydown', ({ key }) => this.#onKey(key), true);
    // The Tab that brings focus into the game went down elsewhere.
    host.addEventListener('keyup', ({ key }) => key === 'Tab' && this.#onKey(key), true);
  }

  get theme(): 'dark' | 'light' {
    const { theme } = this.#host;
    return theme === 'light' || (theme === 'auto' && this.#deviceIsLight?.matches) ? 'light' : 'dark';
  }

  hostConnected(): void {
    this.#deviceIsLight = matchMedia('(prefers-color-scheme: light)');
    this.#deviceIsLight.addEventListener('change', this.#redraw);
    this.#redraw();
  }

  hostDisconnected(): void {
    this.#deviceIsLight?.removeEventListener('change', this.#redraw);
  }

  readonly #redraw = (): void => this.#host.requestUpdate();

  #onKey(key: string): void {
    if (key !== 'Shift') this.#setInput(key === 'Tab' ? 'tab' : 'keys');
  }

  #setInput(input: Input): void {
    if (input === this.input) return;
    this.input = input;
    this.#redraw();
  }
}
