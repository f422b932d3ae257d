// The server's list of games. Whatever differs between them is here.
import type { Game, LoadOptions } from '@orbit-arcade/game-kit';
import { createPatternLight, readPatternLightMode } from '@orbit-arcade/patternlight-core';
import {
  isKnown,
  loadSpaceman,
  readSpacemanMode,
  wordsPlayed,
  type OwnWord,
  type SpacemanOptions,
  type SpacemanState,
  type WordResult,
} from '@orbit-arcade/spaceman-core';
import {
  loadWordfinder,
  readWordfinderMode,
  type Wordfinder,
  type WordfinderState,
} from '@orbit-arcade/wordfinder-core';
import type { Mark, Marks } from './store/marks.js';

interface Listing {
  readonly load: (options: LoadOptions) => Game | Promise<Game>;
  /** What a request that names no edition is given: that of version 1.0, whose pages know no other. */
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

const LIVES = 5;

function gradeOf(played: WordResult): Mark['grade'] {
  const { result, misses, hints, attempts = [] } = played;
  if (result === 'won') return isKnown(played) ? 'known' : 'nearly';
  return misses.length + hints + attempts.length < LIVES ? 'out-of-time' : 'missed';
}

/** A slip counts even in a word that is left undecided, or quitting would wipe it out. */
function markWords(state: SpacemanState): Marks {
  const marks = new Map<string, Mark>();
  for (const played of wordsPlayed(state)) {
    const { word, hints, attempts = [] } = played;
    if (!marks.has(word)) marks.set(word, { grade: gradeOf(played), hints, wrote: [...attempts] });
  }
  const { entry, hints, spelling } = state;
  if (spelling && spelling.wrong.length + hints > 0 && !marks.has(entry.word))
    marks.set(entry.word, { grade: 'unfinished', hints, wrote: [...spelling.wrong] });
  return marks;
}

export const GAMES = new Map<string, Listing>(
  Object.entries({
    spaceman: {
      load: loadSpaceman,
      firstEdition: 'en-1',
      readMode: readSpacemanMode,
      missed: (_game, state) =>
        wordsPlayed(state as SpacemanState).flatMap((each) => (isKnown(each) ? [] : each.word)),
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
          .map((word) => (game as Wordfinder).spell(word)),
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
