import type { Tone } from './synthesis.js';

/** Synthesised sound. Play never waits for it, and a game with its sound off never fetches it. */
export class Speaker {
  #context: AudioContext | undefined;
  #synthesis: typeof import('./synthesis.js') | undefined;

  /** Browsers let sound begin only on a tap or a key, so this is called on each one. */
  wake(): void {
    import('./synthesis.js').then((loaded) => (this.#synthesis = loaded)).catch(() => undefined);
    try {
      this.#context ??= new AudioContext();
      if (this.#context.state !== 'running') this.#context.resume().catch(() => undefined);
    } catch {
      // There is no audio here. The next tap tries again.
    }
  }

  play(tones: readonly Tone[]): void {
    // Tones given to a sleeping context would all sound together when it woke.
    if (this.#context?.state === 'running')
      for (const tone of tones) this.#synthesis?.sound(this.#context, tone);
  }

  stop(): void {
    this.#context?.close().catch(() => undefined);
    this.#context = undefined;
  }
}
