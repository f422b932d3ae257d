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
  'game-ready': CustomEvent<{ mode: string }>;
  'game-start': CustomEvent<{ mode: string }>;
  'game-move': CustomEvent<{ action: object; events: readonly unknown[] }>;
  'game-end': CustomEvent<{ outcome: Result; recording: Recording }>;
  'game-quit': CustomEvent<null>;
  'game-error': CustomEvent<{ reason: string; message: string }>;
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
