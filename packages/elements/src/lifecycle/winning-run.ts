import { isScore } from '../storage/local-store.js';
import { adoptRunWithNoMode } from '../storage/migrations.js';
import type { Lifecycle } from './lifecycle.js';
import { attemptOf } from './state.js';

/** How many games have been won in a row. Each mode has its own run. A set puzzle and a replay have none. */
export class WinningRun {
  readonly #lifecycle: Lifecycle;

  constructor(lifecycle: Lifecycle) {
    this.#lifecycle = lifecycle;
  }

  get length(): number {
    const name = this.#nameOf();
    return (name && this.#lifecycle.setUp?.store.read(name, isScore)) || 0;
  }

  /** Counts the game on show, unless that is practice. */
  add(isWon: boolean): void {
    const { state, setUp } = this.#lifecycle;
    const name = this.#nameOf();
    if (name && attemptOf(state)?.purpose === 'scored')
      setUp?.store.write(name, isWon ? this.length + 1 : undefined);
  }

  end(mode: string): void {
    const name = this.#nameOf(mode);
    if (name) this.#lifecycle.setUp?.store.write(name, undefined);
  }

  #nameOf(mode?: string): string | undefined {
    const { state, setUp, next } = this.#lifecycle;
    const shown = attemptOf(state)?.play ?? next;
    if (!setUp || !shown || setUp.request.seed || state.phase === 'watching') return undefined;
    const name = `run/${shown.game.id}/${mode ?? shown.game.mode(shown.options)}`;
    adoptRunWithNoMode(setUp.store, shown.game.id, name);
    return name;
  }
}
