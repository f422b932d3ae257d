import type { Outcome, Recording } from '@orbit-arcade/game-kit';
import type { Listing } from '../games/contract/listing.js';
import type { Subscribable } from '../lib/store.js';
import type { Finished } from '../services/links/linked-games.js';
import type { Sheet } from '../ui/sheet.js';
import type { GameElement, GameSetUp } from './game-element.js';

export interface GameEnding {
  readonly outcome: Outcome;
  readonly recording: Recording;
  /** Whether it was a game that sets no best, such as one of only the missed words. */
  readonly isPractice?: boolean;
}

/** A button of the site's. One with an icon is in the bar. It is busy until `open` is done. */
export interface ToolButton {
  readonly icon?: string;
  readonly label: string;

  /** Whether it stands back, as a link does. */
  readonly isMinor?: boolean;
  readonly open: () => unknown;
}

/** A link to what the player might do next. */
export interface NextLink {
  /** From the site's root. */
  readonly path: string;
  readonly label: string;
  /** Whether it stands out on the results screen, in the place of Play again. */
  readonly isMain?: boolean;
}

/** A result that the player can watch, share, and set beside a friend's. */
export interface Shareable {
  readonly score: number;
  /** `undefined` if it has had to make room. */
  readonly findRecording: () => Promise<Recording | undefined>;
  /** The date of the daily whose first try it is. */
  readonly date?: string;
  /** Whether the game on show is a later one, even if its score is the same. */
  readonly isEarlier?: boolean;
  readonly rival?: Finished | undefined;
}

/** What a `PlayContext` has to work with. It lasts until the page's link changes. */
export interface GamePage {
  readonly listing: Listing;
  /** A new element, which the runner sets up and shows once the context is ready. */
  readonly game: GameElement;
  readonly signal: AbortSignal;
  /** The next game's mode, once the element is ready. */
  readonly mode: string | undefined;
  /** Whether a window from `openSheet` is over the game. */
  readonly isCovered: boolean;
  /** Shows something in the game's place. */
  show(content: unknown): void;
  /** Says how the game on show stands, such as its rank. It stays until another game is on show. */
  showStatus(status: string): void;
  /** Pauses the game, and opens a window over it. */
  openSheet(title: string, content: unknown): Sheet;
}

/**
 * What a game is being played as: free play, the daily, a challenge, an own list, a room or a replay.
 * Its questions are asked again after every hook, and whenever something that it follows changes.
 */
export interface PlayContext {
  readonly setUp?: GameSetUp;
  readonly follows?: readonly Subscribable[];
  /** Links for the menu, after the usual ones. With `null` it has no link but Home. */
  readonly menu?: readonly (readonly [path: string, label: string])[] | null;
  /** Whether it plays in whichever language of words the player has chosen. */
  readonly followsWords?: boolean;
  /** They go under the game. */
  readonly replayControls?: unknown;

  /** It goes under a game that is being played. */
  readonly ghost?: unknown;
  /** A few words under the game's name. */
  caption(): string;
  /** A line for the start and results screens. */
  note?(): string | undefined;
  /** The player's own figures, for the results screen. */
  figures?(): unknown;
  nextLink?(): NextLink | undefined;
  /** Where the status leads, if anywhere, from the site's root. */
  statusPath?(): string | undefined;
  tools?(): readonly ToolButton[];
  shareable?(): Shareable | undefined;
  /** Whether a game now sets no best. */
  isPractice?(): boolean;
  /** What quitting now would lose, if that is more than the game. */
  quitWarning?(): string | undefined;
  /** How the history files a game that has just ended. A context without this keeps no history. */
  kind?(ending: GameEnding): 'free' | 'daily' | 'practice' | 'challenge' | 'own' | 'review';
  /** The id of the child whose game it is, in the history. */
  readonly profile?: string | undefined;
  /** The fragment to open in its place, if it is out of date. It is asked only once the game is ready. */
  redirect?(): string | undefined;

  /** Work that must be done before the game is shown. */
  prepare?(): Promise<void>;
  onReady?(): void;
  onStart?(): void;
  /** The questions are not asked again after this one, which comes with every key. */
  onMove?(move: { readonly isPractice?: boolean }): void;
  /** Another tab has changed the game. */
  onSync?(): void;
  onPause?(): void;
  onQuit?(): void;
  onEnd?(ending: GameEnding): void;
}

/** Makes a context from the value of its link. It throws an `AppError` if it cannot. */
export type LinkOpener = (page: GamePage, value: string) => PlayContext | Promise<PlayContext>;
