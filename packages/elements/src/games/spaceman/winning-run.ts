// In one-word play, how many words have been won in a row. Each mode has its own run.
import { isScore } from '../../storage/local-store.js';
import type { Controller } from './board/descriptions.js';

/** A run that is stored under this name alone has no mode, and goes on in the first that is played. */
const RUNS = 'run/spaceman';

/** A set puzzle or an own list would give the same word again and again. */
function counts({ options, host, isWatching }: Controller): boolean {
  return options?.rounds === 1 && !options.words && !host.seed && !isWatching;
}

export function winningRun(game: Controller): number {
  const { shelf, mode = '' } = game;
  return (counts(game) && (shelf?.read(`${RUNS}/${mode}`, isScore) ?? shelf?.read(RUNS, isScore))) || 0;
}

export function endRun(game: Controller, mode: string): void {
  if (!counts(game)) return;
  game.shelf?.write(`${RUNS}/${mode}`, undefined);
  game.shelf?.write(RUNS, undefined);
}

export function addToRun(game: Controller, isWon: boolean): void {
  const { mode } = game;
  if (!counts(game) || !game.isScored || !mode) return;
  const run = winningRun(game);
  endRun(game, mode);
  if (isWon) game.shelf?.write(`${RUNS}/${mode}`, run + 1);
}
