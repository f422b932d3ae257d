// The server's list of games. Whatever differs between them is in their cores.
import type { Game, Grading, ListedWord, LoadOptions } from '@orbit-arcade/game-kit';
import {
  createPatternLight,
  PATTERNLIGHT_GRADING,
  readPatternLightMode,
} from '@orbit-arcade/patternlight-core';
import { loadSpaceman, readSpacemanMode, SPACEMAN_GRADING } from '@orbit-arcade/spaceman-core';
import { loadWordfinder, readWordfinderMode, WORDFINDER_GRADING } from '@orbit-arcade/wordfinder-core';

interface ServedGame {
  readonly load: (options: LoadOptions) => Game | Promise<Game>;
  readonly readMode: (mode: string) => { readonly isRanked: boolean } | null;
  readonly grading: Grading;
}

/** The server shows no clue, so it loads no meanings. */
const loadSpacemanRules: ServedGame['load'] = ({ edition }) => loadSpaceman({ edition, meanings: new Map() });

export const GAMES = new Map<string, ServedGame>([
  ['spaceman', { load: loadSpacemanRules, readMode: readSpacemanMode, grading: SPACEMAN_GRADING }],
  ['wordfinder', { load: loadWordfinder, readMode: readWordfinderMode, grading: WORDFINDER_GRADING }],
  [
    'patternlight',
    { load: createPatternLight, readMode: readPatternLightMode, grading: PATTERNLIGHT_GRADING },
  ],
]);

export function isRanked(id: string, mode: string): boolean {
  return GAMES.get(id)?.readMode(mode)?.isRanked ?? false;
}

/** A set-up's own words, if it has any. */
export function listOf(id: string, options: object): readonly ListedWord[] {
  return GAMES.get(id)?.grading.listOf?.(options) ?? [];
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
