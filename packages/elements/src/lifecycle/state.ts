// The states of a game's life, and what `Lifecycle` reports. docs/architecture.md draws them.
import type { Change, Game, Outcome, Play, Recording, ReplayCursor } from '@orbit-arcade/game-kit';

/** A game that is `scored` can set a best, and `practice` cannot. A `lesson` is not even saved or reported. */
type Purpose = 'scored' | 'practice' | 'lesson';

/** One game, from its start. */
interface Attempt {
  readonly play: Play;
  readonly purpose: Purpose;
  /** What a game's interface keeps beside the moves, such as where the tiles lie. It is plain JSON. */
  readonly layout?: unknown;
}

/** Why a set-up cannot be played. */
export interface GameError {
  readonly reason: 'bad-option' | 'wrong-edition' | 'load-failed';
  readonly message: string;
}

export type UnderWay = Attempt & { readonly phase: 'playing' | 'paused' };
export type Ended = Attempt & { readonly phase: 'ended'; readonly isNewBest: boolean };

export type LifecycleState =
  | { readonly phase: 'loading'; readonly done: Promise<void> }
  | { readonly phase: 'failed'; readonly error: GameError }
  | { readonly phase: 'idle' }
  | UnderWay
  | Ended
  /** `source` is the object that `watch` was given. Given the same one again, it only seeks. */
  | {
      readonly phase: 'watching';
      readonly cursor: ReplayCursor;
      readonly source: Recording;
      readonly seek: (at: number) => LifecycleEvent;
    };

/** A game that differs from the set-up's, such as one of only the missed words. It sets no best. */
export interface Variation {
  readonly purpose: 'practice' | 'lesson';
  readonly options: object;
}

export type MoveResult = Change<object, unknown, string>;

export type LifecycleEvent =
  /** A game can start, or the next game's options have changed. */
  | { readonly type: 'ready'; readonly mode: string }
  | { readonly type: 'failed'; readonly error: GameError }
  /** What is on show is not what was on show: it is another game, another moment of a replay, or nothing. */
  | { readonly type: 'replaced' }
  /** Another page has changed the save, and this one now shows what that one left. */
  | { readonly type: 'overtaken' }
  | { readonly type: 'started'; readonly purpose: Purpose; readonly mode: string }
  /** With no purpose, it is a replay that was asked to pause. */
  | { readonly type: 'paused'; readonly purpose?: Purpose }
  | { readonly type: 'resumed' }
  | { readonly type: 'quit'; readonly purpose: Purpose; readonly mode: string }
  /** A move was tried, or time moved the game on. It is reported of a replay too. */
  | { readonly type: 'stepped'; readonly step: MoveResult; readonly purpose?: Purpose }
  | {
      readonly type: 'ended';
      readonly outcome: Outcome;
      readonly recording: Recording;
      readonly isNewBest: boolean;
      readonly isPractice: boolean;
    };

export type Loader = (edition: string | undefined) => Promise<Game>;

export function isUnderWay(life: LifecycleState): life is UnderWay {
  return life.phase === 'playing' || life.phase === 'paused';
}

export function attemptOf(life: LifecycleState): UnderWay | Ended | undefined {
  return 'play' in life ? life : undefined;
}

/** A replay or a lesson stands in front of the save, and is not written to it. */
export function isDetour(life: LifecycleState): boolean {
  return life.phase === 'watching' || attemptOf(life)?.purpose === 'lesson';
}
