// In one-word play, how many words have been won in a row.
import { isScore } from '../storage/shelf.js';
import type { Controller } from './speech.js';

const RECORD = 'run/spaceman';

/** A set puzzle or an own list would give the same word again and again. */
function counts({ options, host, isWatching }: Controller): boolean {
  return options?.rounds === 1 && !options.words && !host.seed && !isWatching;
}

export function winningRun(game: Controller): number {
  return (counts(game) && game.shelf?.read(RECORD, isScore)) || 0;
}

export function addToRun(game: Controller, isWon: boolean): void {
  if (counts(game) && game.isScored) game.shelf?.write(RECORD, isWon ? winningRun(game) + 1 : undefined);
}
