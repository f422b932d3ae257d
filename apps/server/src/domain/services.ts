import type { Database } from '../store/database.js';
import type { KeepGame } from '../store/keep-game.js';
import type { ResultStore } from '../store/results.js';
import type { Health } from './health.js';
import type { Settings } from './settings.js';

/** What the rules have to work with. */
export interface Services {
  readonly database: Database;
  readonly results: ResultStore;
  readonly keepGame: KeepGame;
  readonly health: Health;
  readonly settings: Settings;
  readonly now: () => number;
}
