import type { Game, Outcome, Recording } from '@orbit-arcade/game-kit';

/** The kinds of notice that every game gives. */
type SharedNoticeKind = 'new-best' | 'storage' | 'fatal';

/** The kinds that Wordfinder adds: its four verdicts, its two ways to end, and tips. */
export type WordfinderNoticeKind =
  'correct' | 'not-a-word' | 'too-short' | 'already-found' | 'time-up' | 'finished' | 'tip';

/** Something that deserves an alert. Cancel its event to show it yourself. */
export interface Notice<Kind extends string = SharedNoticeKind | WordfinderNoticeKind> {
  readonly kind: Kind;
  readonly title: string;
  readonly text: string;
  /** On a fatal error that may pass: loads the words again. */
  readonly retry?: () => void;
}

/** The events of every game. All bubble and are composed, and only `game-notice` is cancelable. */
export interface GameEventMap<Result extends Outcome = Outcome, Action = object, Event = unknown> {
  /** The game can start, or the next game's options have changed. */
  'game-ready': CustomEvent<{ mode: string }>;
  /** A game has begun. `isPractice` is there, and true, if it is practice. */
  'game-start': CustomEvent<{ mode: string; isPractice?: boolean }>;
  /** A move was accepted. `isPractice` is there, and true, in a game that began as practice. */
  'game-move': CustomEvent<{ action: Action; events: readonly Event[]; isPractice?: boolean }>;
  /** A game has paused, or a replay has been covered or hidden. */
  'game-pause': CustomEvent<null>;
  /** A game is over. `isPractice` is there, and true, if it could set no best. */
  'game-end': CustomEvent<{ outcome: Result; recording: Recording; isPractice?: boolean }>;
  /** A game was given up. */
  'game-quit': CustomEvent<null>;
  /** Another tab has changed the saved game, and this one now shows that. */
  'game-sync': CustomEvent<null>;
  /** The game cannot be played: `bad-option`, `wrong-edition` or `load-failed`. */
  'game-error': CustomEvent<{ reason: string; message: string }>;
  /** Something deserves an alert. Cancel this to show it yourself. */
  'game-notice': CustomEvent<Notice>;
}

/** The events of one engine's game, with its own outcome, actions and events. */
export type EventsOf<Engine extends Game> = GameEventMap<
  NonNullable<ReturnType<Engine['outcome']>>,
  Exclude<Parameters<Engine['reduce']>[1], { type: 'tick' }>,
  ReturnType<Engine['reduce']>['events'][number]
>;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging is the only way to extend it
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
