// The server's list of games. Whatever differs between them is here.
import type { Game, LoadOptions, Outcome } from '@orbit-arcade/game-kit';
import { createPatternLight, readPatternLightMode } from '@orbit-arcade/patternlight-core';
import { loadSpaceman, readSpacemanMode, type SpacemanOutcome } from '@orbit-arcade/spaceman-core';
import {
  loadWordfinder,
  readWordfinderMode,
  type Wordfinder,
  type WordfinderState,
} from '@orbit-arcade/wordfinder-core';

interface Listing {
  readonly load: (options: LoadOptions) => Game | Promise<Game>;
  readonly readMode: (mode: string) => { readonly isRanked: boolean } | null;
  /** The words that a room's owner sees beside a result. */
  readonly missed?: (game: Game, state: unknown, outcome: Outcome) => string[];
}

const MISSED_IN_A_RACK = 3;
const MISSED_RACKS = 20;

export const GAMES = new Map<string, Listing>(
  Object.entries({
    spaceman: {
      load: loadSpaceman,
      readMode: readSpacemanMode,
      missed: (_game, _state, outcome) =>
        (outcome as SpacemanOutcome).words.flatMap(({ word, result }) => (result === 'lost' ? word : [])),
    },
    wordfinder: {
      load: loadWordfinder,
      readMode: readWordfinderMode,
      missed: (game, state) =>
        (game as Wordfinder)
          .review(state as WordfinderState, MISSED_RACKS)
          .flatMap(({ missed }) => missed.slice(0, MISSED_IN_A_RACK)),
    },
    patternlight: { load: createPatternLight, readMode: readPatternLightMode },
  } satisfies Record<string, Listing>),
);

/** A room ranks whatever its owner has set up. */
export function isRanked(id: string, mode: string, isInRoom: boolean): boolean {
  return isInRoom || (GAMES.get(id)?.readMode(mode)?.isRanked ?? false);
}

const engines = new Map<string, Game>();

/** A game's engine, or `undefined` if this version lacks the game or the edition. */
export async function engineOf(id: string, edition?: string): Promise<Game | undefined> {
  const name = JSON.stringify([id, edition]);
  try {
    const game = engines.get(name) ?? (await GAMES.get(id)?.load({ edition }));
    if (game) engines.set(name, game);
    return game;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
