import type { Sounds } from './synthesis.js';

export type SoundLoader = () => Promise<{ sounds: Sounds }>;

/** Synthesised sound. Play never waits for it, and a game with its sound off never fetches it. */
export class Speaker {
  readonly #load: SoundLoader;
  #context: AudioContext | undefined;
  #sounds: Sounds | undefined;

  constructor(load: SoundLoader) {
    this.#load = load;
  }

  /** Browsers let sound begin only on a tap or a key, so this is called on each one. */
  wake(): void {
    this.#load()
      .then(({ sounds }) => (this.#sounds = sounds))
      .catch(() => undefined);
    try {
      this.#context ??= new AudioContext();
      if (this.#context.state !== 'running') this.#context.resume().catch(() => undefined);
    } catch {
      // There is no audio here. The next tap tries again.
    }
  }

  play(name: string): void {
    // Tones given to a sleeping context would all sound together when it woke.
    if (this.#context?.state === 'running') this.#sounds?.play(this.#context, name);
  }

  stop(): void {
    this.#context?.close().catch(() => undefined);
    this.#context = undefined;
  }
}
