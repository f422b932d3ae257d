import type { Change, Clock, Game, LoadOptions } from '@orbit-arcade/game-kit';
import type { Font } from '../chrome/fonts.js';
import type { Dailies } from '../daily/dailies.js';
import type { Sounds } from '../feedback/synthesis.js';
import type { GameTexts } from '../i18n/language.js';
import type { AnyOptionTable } from '../input/attributes.js';

type Reduced<Engine extends Game> = ReturnType<Engine['reduce']>;

type DailiesOf<Engine extends Game> = Dailies<
  Reduced<Engine>['events'][number],
  NonNullable<ReturnType<Engine['outcome']>>
>;

/** What a move, or the passing of time, has done. */
export type MoveResultOf<Engine extends Game> = Change<
  object,
  Reduced<Engine>['events'][number],
  NonNullable<Reduced<Engine>['refused']>
>;

/** What makes one game's element different from another's. */
export interface GameDefinition<Engine extends Game = Game> {
  /** Gives the engine. For an edition that it lacks, it throws a `RangeError`. */
  load(options: LoadOptions): Engine | Promise<Engine>;
  readonly texts: GameTexts;
  readonly options: AnyOptionTable;
  /** The board in words, for a screen reader. */
  summary(): string;
  readonly sounds?: Sounds;
  /** It is called only for an element that has `daily`. */
  dailies?(): DailiesOf<Engine> | Promise<DailiesOf<Engine>>;
  /** What is on show has been replaced: by another game, another moment of a replay, or nothing. */
  onReset?(): void;
  /** A game has started or resumed. */
  onPlay?(): void;
  /** A move was tried, or time moved the game on. */
  onStep?(step: MoveResultOf<Engine>): void;
  /** A key was pressed on the uncovered board of a game that is not a replay. */
  onKey?(event: KeyboardEvent, target: Element): void;

  /** @internal Its own display faces. */
  readonly fonts?: readonly Font[];
  /** @internal If given, How to play is open until it has once been closed, and this preference records that. */
  readonly helpSeenPreference?: string;
  /** @internal The score of a game in which nothing was done, if that is not 0. It is no best to speak of. */
  readonly emptyScore?: number;
  /** @internal Its own time, if that is not real time. */
  readonly clock?: Clock;
  /** @internal Options for a game that is about to begin, from what is known of the player. */
  suitPlayer?(options: Parameters<Engine['mode']>[0]): object;
  /** @internal What resuming would cost or bring, if anything. */
  pauseNote?(): string;
  /** @internal A move that the player has ready, to be made if time runs out. */
  lastMove?(): object | undefined;
  /** @internal A game that counted was given up. */
  onQuit?(mode: string): void;
}
