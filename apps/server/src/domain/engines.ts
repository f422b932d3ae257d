// The server's list of games. Whatever differs between them is in their cores.
import type {
  Daily,
  DailyOptions,
  Game,
  Grading,
  ListedWord,
  LoadOptions,
  Option,
} from '@orbit-arcade/game-kit';
import {
  createPatternLight,
  loadDaily as loadPatternLightDaily,
  PATTERNLIGHT_GRADING,
  PATTERNLIGHT_OPTIONS,
  readPatternLightMode,
} from '@orbit-arcade/patternlight-core';
import {
  loadSpaceman,
  loadDaily as loadSpacemanDaily,
  readSpacemanMode,
  SPACEMAN_GRADING,
  SPACEMAN_OPTIONS,
} from '@orbit-arcade/spaceman-core';
import {
  loadWordfinder,
  loadDaily as loadWordfinderDaily,
  readWordfinderMode,
  WORDFINDER_GRADING,
  WORDFINDER_OPTIONS,
} from '@orbit-arcade/wordfinder-core';

interface ServedGame {
  readonly load: (options: LoadOptions) => Game | Promise<Game>;
  readonly readMode: (mode: string) => { readonly isRanked: boolean } | null;
  readonly grading: Grading;
  readonly options: Readonly<Record<string, Option>>;
  readonly loadDaily: (date: string, options: DailyOptions) => Promise<Daily>;
  readonly hasWords: boolean;
  /** Options that a pupil's game may have beside its room's. Its marks say that it did. */
  readonly aid?: object;
}

/** The server shows no clue, so it loads no meanings. */
const loadSpacemanRules: ServedGame['load'] = ({ edition }) => loadSpaceman({ edition, meanings: new Map() });

export const GAMES = new Map<string, ServedGame>([
  [
    'spaceman',
    {
      load: loadSpacemanRules,
      readMode: readSpacemanMode,
      grading: SPACEMAN_GRADING,
      options: SPACEMAN_OPTIONS,
      loadDaily: loadSpacemanDaily,
      aid: { input: 'tiles' },
      hasWords: true,
    },
  ],
  [
    'wordfinder',
    {
      load: loadWordfinder,
      readMode: readWordfinderMode,
      grading: WORDFINDER_GRADING,
      options: WORDFINDER_OPTIONS,
      loadDaily: loadWordfinderDaily,
      hasWords: true,
    },
  ],
  [
    'patternlight',
    {
      load: createPatternLight,
      readMode: readPatternLightMode,
      grading: PATTERNLIGHT_GRADING,
      options: PATTERNLIGHT_OPTIONS,
      loadDaily: loadPatternLightDaily,
      hasWords: false,
    },
  ],
]);

export function isRanked(id: string, mode: string): boolean {
  return GAMES.get(id)?.readMode(mode)?.isRanked ?? false;
}

/** A set-up's own words, if it has any. */
export function listOf(id: string, options: object): readonly ListedWord[] {
  return GAMES.get(id)?.grading.listOf?.(options) ?? [];
}

export function isTest(id: string, options: object): boolean {
  return GAMES.get(id)?.grading.isTest?.(options) ?? false;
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
