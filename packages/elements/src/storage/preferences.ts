import type { ReactiveController } from 'lit';
import type { GameShelf } from './local-store.js';
import { isOn, type GameHost } from '../input/attributes.js';
import { Speaker, type SoundLoader } from '../feedback/speaker.js';

function isBoolean(data: unknown): data is boolean {
  return typeof data === 'boolean';
}

/** The player's switches, and the sound that one of them governs. A game may add switches, under any name. */
export class Preferences implements ReactiveController {
  readonly speaker: Speaker;
  readonly #host: GameHost;
  readonly #shelf: () => GameShelf;

  constructor(host: GameHost, shelf: () => GameShelf, loadSounds: SoundLoader) {
    this.speaker = new Speaker(loadSounds);
    this.#host = host;
    this.#shelf = shelf;
    host.addController(this);
  }

  isOn(name: string): boolean {
    return this.chosen(name) ?? (name === 'sound' && isOn(this.#host.sound));
  }

  /** `undefined` until the switch has once been set. */
  chosen(name: string): boolean | undefined {
    return this.#shelf().read(`preference/${name}`, isBoolean);
  }

  /** A choice that is a name, such as that of a voice. */
  chosenName(name: string): string | undefined {
    return this.#shelf().read(`preference/${name}`, (data) => typeof data === 'string');
  }

  set(name: string, value: boolean | string): void {
    this.#shelf().write(`preference/${name}`, value);
    if (name === 'sound' && !value) this.speaker.stop();
    this.#wakeSpeaker();
    this.#host.requestUpdate();
  }

  play(sound: string): void {
    if (this.isOn('sound')) this.speaker.play(sound);
  }

  hostConnected(): void {
    for (const type of ['pointerdown', 'click', 'keydown'])
      this.#host.addEventListener(type, this.#wakeSpeaker, true);
  }

  readonly #wakeSpeaker = (): void => {
    if (this.isOn('sound')) this.speaker.wake();
  };
}
