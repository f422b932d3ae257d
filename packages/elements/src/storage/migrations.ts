// What an element itself stored in another shape. An embedded game has none of the site's code, so it upgrades this itself.
import { isScore, type LocalStore } from './local-store.js';

/** A run of wins had no mode. It goes on in the first that shows a run. */
export function adoptRunWithNoMode(store: LocalStore, game: string, name: string): void {
  const length = store.read(`run/${game}`, isScore);
  if (length !== undefined && store.write(name, length)) store.write(`run/${game}`, undefined);
}
