import type { Daily, DailyOptions, Game, Option, Outcome } from '@orbit-arcade/game-kit';
import { languageName } from '../../i18n/languages.js';
import { modesText, wordsText } from '../../i18n/messages/index.js';
import { AppError } from '../../lib/errors.js';
import { errorsText } from '../../lib/messages/index.js';
import type { GameEngine } from './engine.js';
import { editionIn, type GameInfo } from './info.js';

/** One of the things that a list can be played as. */
export interface Activity {
  readonly texts: { readonly label: string; readonly about: string };
  /** A path for an icon. */
  readonly icon: string;
  readonly options: Readonly<Record<string, string>>;
  readonly isOffered?: (fixed: Readonly<Record<string, unknown>>, wordsLanguage?: string) => boolean;
}

/** All that the site knows of one game, so that no other code has to ask which game it is. */
export interface Listing extends GameInfo {
  /** An emoji that stands for the game. */
  readonly emblem: string;
  /** The name of its React component, if it has one. */
  readonly component?: string;
  readonly load: GameEngine['load'];
  /** Whether a game with these options says who can spell its words. */
  readonly testsSpelling?: (options: object) => boolean;
  /** Whether it is a test, of which only the first sitting counts. */
  readonly isTest?: (options: object) => boolean;
  /** Fetches the game's element, for a page that does not have it already. */
  readonly loadElement: () => Promise<unknown>;
  /** The core's table of options. */
  readonly options: Readonly<Record<string, Option>>;
  readonly readMode: (mode: string) => { readonly isRanked: boolean } | null;
  readonly hasOwnWords: (mode: string) => boolean;
  /** A mode in words. One from a newer version is given by its name. */
  readonly describeMode: (mode: string, listTitle?: string) => string;
  readonly describeChoice: (option: string, value: unknown) => string;
  /** The maker asks which of these is wanted. A new list starts as the first. */
  readonly activities?: readonly Activity[];
  /** The options that would do nothing beside these. */
  readonly ignoredOptions?: (fixed: Readonly<Record<string, unknown>>) => readonly string[];
  /** The settings that suit these options, where those are not the usual ones. The maker starts on them. */
  readonly suggest?: (fixed: Readonly<Record<string, unknown>>) => Readonly<Record<string, unknown>>;
  /** What someone who fixes these options should know. They have been checked. */
  readonly advise?: (fixed: Readonly<Record<string, unknown>>, edition: string) => string | Promise<string>;
  /** The packs of built-in words, or of letters, that a file must hold, to play with these options fixed. */
  readonly packsFor: (fixed: Readonly<Record<string, unknown>>, wordsLanguage?: string) => readonly string[];
  /** How a learning platform's grade is worked out, with these options fixed. */
  readonly describeScale: (fixed: Readonly<Record<string, unknown>>) => string;
  /** For a game whose room hears of it as it goes: a note of how far a view has got, which is empty at first. */
  readonly milestoneOf?: (view: object) => string;
  readonly loadDaily: (date: string, options: DailyOptions) => Promise<Daily>;
  /** The lowest score of each bar, in the spread of a player's dailies. */
  readonly spread: readonly number[];
  /** How a daily went, in a few lines that spoil nothing. */
  readonly tellDaily: (outcome: Outcome, events: readonly unknown[]) => string[];
  /** How far a view has got, for a race: `distance` is in any unit, and `score` is the figure that a player watches. */
  readonly progressOf: (view: object) => { readonly distance: number; readonly score: number };
  /** The score of a daily puzzle, in words. */
  readonly describeDaily: (score: number) => string;
  /** A line for sharing, which must spoil nothing. */
  readonly shareLine: (game: { readonly outcome: Outcome; readonly mode: string }) => string;
  /** The highest speed of replay that keeps a game under three flashes a second. */
  readonly fastestReplay?: (mode: string) => number;
}

export function isRanked(listing: Listing, mode: string): boolean {
  return listing.readMode(mode)?.isRanked ?? false;
}

/** Those of a game's options that suit the player, and leave the puzzle as it is. */
export function personalOptions(listing: Listing, options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([name]) => listing.options[name]?.isPersonal));
}

/** The name of the option that takes a list of words in place of the built-in ones, if the game has one. */
export function listOptionOf({ options }: Listing): string | undefined {
  return Object.entries(options).find(([, { kind, replaces }]) => kind === 'list' && replaces)?.[0];
}

/** The kind of game, and then whatever sets a mode apart. */
export type ModeParts = readonly (string | false | undefined)[];

/** Makes a listing's `describeMode` from its core's reader of modes. */
export function modeDescriber<Mode extends object>(
  read: (name: string) => Mode | null,
  describe: (mode: Mode, listTitle?: string) => ModeParts,
): Listing['describeMode'] {
  return (name, listTitle) => {
    const mode = read(name);
    if (!mode) return name;
    const { wordsLanguage } = mode as { wordsLanguage?: string };
    const [kind = '', ...details] = describe(mode, listTitle).flatMap((part) => (part ? [part] : []));
    const description =
      details.length > 0 ? modesText.withDetails({ kind, details: details.join(', ') }) : kind;
    return (
      description + (wordsLanguage ? ` · ${wordsText.in({ language: languageName(wordsLanguage) })}` : '')
    );
  };
}

/** The label of a choice that is a word, or else the choice itself. */
export function labelOf(labels: Readonly<Record<string, string>>, value: unknown): string {
  return labels[String(value)] ?? String(value);
}

/** A game's engine, or `undefined` if this version lacks the edition. The newest is always there. */
export async function loadEngine(listing: Listing): Promise<Game>;
export async function loadEngine(listing: Listing, edition: string): Promise<Game | undefined>;
export async function loadEngine(listing: Listing, edition?: string): Promise<Game | undefined> {
  try {
    return await listing.load({ edition });
  } catch (cause) {
    if (cause instanceof RangeError) return undefined;
    throw new AppError(errorsText.wordsNotLoaded, { canRetry: true, cause });
  }
}

/** The engine with the newest words of a language. A game that has none in it gives its usual one. */
export async function loadEngineIn(listing: Listing, language?: string): Promise<Game> {
  const edition = editionIn(listing, language);
  return (edition ? await loadEngine(listing, edition) : undefined) ?? loadEngine(listing);
}
