import type { Outcome, Recording } from '@orbit-arcade/game-kit';

/** Something that deserves an alert. Cancel its event to show it yourself. */
export interface Notice {
  readonly kind:
    | 'correct'
    | 'not-a-word'
    | 'too-short'
    | 'already-found'
    | 'time-up'
    | 'finished'
    | 'new-best'
    | 'storage'
    | 'fatal';
  readonly title: string;
  readonly text: string;
  /** On a fatal error that may pass: loads the words again. */
  readonly retry?: () => void;
}

/** The events of every game. All bubble and are composed, and only `game-notice` is cancelable. */
export interface GameEventMap<Result extends Outcome = Outcome> {
  /** The game can start, or the player has changed the next game's options. */
  'game-ready': CustomEvent<{ mode: string }>;
  /** A game has begun. */
  'game-start': CustomEvent<{ mode: string }>;
  /** A move was accepted. */
  'game-move': CustomEvent<{ action: object; events: readonly unknown[] }>;
  /** A game is over. */
  'game-end': CustomEvent<{ outcome: Result; recording: Recording }>;
  /** A game was given up. */
  'game-quit': CustomEvent<null>;
  /** The game cannot be played: `bad-option`, `wrong-edition` or `load-failed`. */
  'game-error': CustomEvent<{ reason: string; message: string }>;
  /** Something deserves an alert. Cancel this to show it yourself. */
  'game-notice': CustomEvent<Notice>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging is the only way to extend it
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

/** Returns `false` if a listener cancelled the event. */
export function emit<Name extends keyof GameEventMap>(
  host: Element,
  name: Name,
  detail: GameEventMap[Name]['detail'],
): boolean {
  return host.dispatchEvent(
    new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: name === 'game-notice' }),
  );
}
