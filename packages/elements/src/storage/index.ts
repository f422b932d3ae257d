import { LocalStore, type Best } from './local-store.js';

export type { Best, StorageError } from './local-store.js';

/** The store that the games use, for a page that shows a player's progress. */
export class Shelf extends LocalStore {
  /** Every best in this store. */
  bests(): Best[] {
    return this.names('best/').flatMap((name) => {
      const [, game = '', mode = ''] = name.split('/');
      const score = this.best(game, mode);
      return score > 0 ? { game, mode, score } : [];
    });
  }
}
