import type { LitElement } from 'lit';
import { playTone, type Sounds } from './synthesis.js';

/** Plays a game's synthesised sounds, while they are switched on. Play never waits for it. */
export class Speaker {
  readonly #sounds: Sounds;
  readonly #isOn: () => boolean;
  #context: AudioContext | undefined;

  constructor(host: LitElement, sounds: Sounds, isOn: () => boolean) {
    this.#sounds = sounds;
    this.#isOn = isOn;
    // Browsers let sound begin only on a tap or a key.
    for (const type of ['pointerdown', 'click', 'keydown'])
      host.addEventListener(type, () => this.follow(), true);
  }

  /** Wakes or stops, as the switch now says. */
  follow(): void {
    if (!this.#isOn()) return this.stop();
    try {
      this.#context ??= new AudioContext();
      if (this.#context.state !== 'running') this.#context.resume().catch(() => undefined);
    } catch {
      // There is no audio here. The next tap tries again.
    }
  }

  play(name: string): void {
    // Tones given to a sleeping context would all sound together when it woke.
    if (!this.#isOn() || this.#context?.state !== 'running') return;
    for (const tone of this.#sounds[name] ?? []) playTone(this.#context, tone);
  }

  stop(): void {
    this.#context?.close().catch(() => undefined);
    this.#context = undefined;
  }
}
