import type { LocalStore } from './local-store.js';

interface Dependencies {
  readonly store: () => LocalStore;
  readonly isOnByDefault: (name: string) => boolean;
  readonly onChange: () => void;
}

/** The player's switches, such as `sound`. A game may add its own, under any name. */
export class Preferences {
  readonly #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  isOn(name: string): boolean {
    return this.chosen(name) ?? this.#dependencies.isOnByDefault(name);
  }

  /** `undefined` until the switch has once been set. */
  chosen(name: string): boolean | undefined {
    return this.#dependencies.store().read(`preference/${name}`, (data) => typeof data === 'boolean');
  }

  /** A choice that is a name, such as that of a voice. */
  chosenName(name: string): string | undefined {
    return this.#dependencies.store().read(`preference/${name}`, (data) => typeof data === 'string');
  }

  set(name: string, value: boolean | string): void {
    this.#dependencies.store().write(`preference/${name}`, value);
    this.#dependencies.onChange();
  }
}
