// The server's list of games. Whatever differs between them is here.
import type { Game, LoadOptions } from '@orbit-arcade/game-kit';
import { createPatternLight, readPatternLightMode } from '@orbit-arcade/patternlight-core';
import {
  isMissed,
  loadSpaceman,
  markWords,
  readSpacemanMode,
  wordsPlayed,
  type OwnWord,
  type SpacemanOptions,
  type SpacemanState,
} from '@orbit-arcade/spaceman-core';
import {
  loadWordfinder,
  readWordfinderMode,
  type Wordfinder,
  type WordfinderState,
} from '@orbit-arcade/wordfinder-core';
import type { Marks } from '../store/formats/marks.js';

interface Listing {
  readonly load: (options: LoadOptions) => Game | Promise<Game>;
  /** What a play that names no edition is given: that of version 1.0, whose pages know no other. */
  readonly firstEdition: string;
  readonly readMode: (mode: string) => { readonly isRanked: boolean } | null;
  /** The words that a room's owner sees beside a result. */
  readonly missed?: (game: Game, state: unknown) => string[];
  /** For a game that is played a word at a time: its own list, if it has one, and how each word so far has gone. */
  readonly list?: (options: object) => readonly OwnWord[] | undefined;
  readonly mark?: (state: unknown) => Marks;
}

const MISSED_IN_A_RACK = 3;
const MISSED_RACKS = 20;

/** The server shows no clue, so it loads no meanings. */
const NO_MEANINGS = new Map<string, string>();

export const GAMES = new Map<string, Listing>(
  Object.entries({
    spaceman: {
      load: ({ edition }) => loadSpaceman({ edition, meanings: NO_MEANINGS }),
      firstEdition: 'en-1',
      readMode: readSpacemanMode,
      missed: (_game, state) =>
        wordsPlayed(state as SpacemanState).flatMap((each) => (isMissed(each) ? each.word : [])),
      list: (options) => (options as SpacemanOptions).words,
      mark: (state) => markWords(state as SpacemanState),
    },
    wordfinder: {
      load: loadWordfinder,
      firstEdition: 'en-1',
      readMode: readWordfinderMode,
      missed: (game, state) =>
        (game as Wordfinder)
          .review(state as WordfinderState, MISSED_RACKS)
          .flatMap(({ missed }) => missed.slice(0, MISSED_IN_A_RACK))
          .map((word) => (game as Wordfinder).withAccents(word)),
    },
    patternlight: { load: createPatternLight, firstEdition: '1', readMode: readPatternLightMode },
  } satisfies Record<string, Listing>),
);

/** A room ranks whatever its owner has set up. */
export function isRanked(id: string, mode: string, isInRoom: boolean): boolean {
  return isInRoom || (GAMES.get(id)?.readMode(mode)?.isRanked ?? false);
}

/** A set-up's own words, if it has any. */
export function listOf(id: string, options: object): readonly OwnWord[] {
  return GAMES.get(id)?.list?.(options) ?? [];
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
