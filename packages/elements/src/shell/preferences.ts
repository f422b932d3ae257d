import type { ReactiveController } from 'lit';
import { readOption } from './attributes.js';
import type { Keepsakes, Preference } from './keepsakes.js';
import type { GameHost } from './set-up.js';
import { Speaker, type Tone } from './speaker.js';

/** The player's switches, and the sound that one of them governs. */
export class Preferences implements ReactiveController {
  readonly speaker = new Speaker();
  readonly #host: GameHost;
  readonly #keepsakes: () => Keepsakes | undefined;

  constructor(host: GameHost, keepsakes: () => Keepsakes | undefined) {
    this.#host = host;
    this.#keepsakes = keepsakes;
    host.addController(this);
  }

  isOn(name: Preference): boolean {
    return (
      this.#keepsakes()?.preference(name) ??
      (name === 'sound' && readOption(this.#host.sound, 'value') === true)
    );
  }

  set(name: Preference, value: boolean): void {
    this.#keepsakes()?.prefer(name, value);
    if (name === 'sound' && !value) this.speaker.stop();
    this.handleEvent();
    this.#host.requestUpdate();
  }

  play(tones: readonly Tone[]): void {
    if (this.isOn('sound')) this.speaker.play(tones);
  }

  hostConnected(): void {
    for (const type of ['pointerdown', 'click', 'keydown']) this.#host.addEventListener(type, this, true);
  }

  handleEvent(): void {
    if (this.isOn('sound')) this.speaker.wake();
  }
}
