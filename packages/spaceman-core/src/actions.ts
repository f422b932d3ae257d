import { actionParser, text } from '@orbit-arcade/game-kit';

export type SpacemanAction =
  | { readonly type: 'guess'; readonly letter: string }
  /** In a test, an empty text passes on the word. */
  | { readonly type: 'spell'; readonly text: string }
  | { readonly type: 'hint' }
  /** The word cannot be heard on this device, and is shown instead. */
  | { readonly type: 'show' }
  /** Names what the words have in common. */
  | { readonly type: 'topic' }
  | { readonly type: 'next' };

export type SpacemanEvent =
  | { readonly type: 'hit' | 'miss' | 'hint'; readonly letter: string }
  /** A test has only `handed-in`, which gives no verdict. */
  | { readonly type: 'spelled' | 'misspelled' | 'handed-in'; readonly text: string }
  /** With tiles, a lost word is to be copied, and then has been. */
  | { readonly type: 'copy' | 'copied' }
  | { readonly type: 'new-word' | 'shown' | 'topic' | 'time-up' | 'lift-off' | 'explosion' | 'test-over' };

export type SpacemanReason =
  | 'not-a-letter'
  | 'already-guessed'
  | 'empty-attempt'
  | 'already-tried'
  | 'too-long'
  | 'not-copied'
  | 'wrong-task'
  | 'already-shown'
  | 'no-topic'
  | 'last-life'
  | 'last-letter'
  | 'word-decided'
  | 'still-guessing'
  | 'game-over';

export const parseAction = actionParser<SpacemanAction>({
  guess: { letter: text(100) },
  // This is far past an attempt's limit, so that one which is too long is refused by the rules, with a reason.
  spell: { text: text(1000) },
  hint: {},
  show: {},
  topic: {},
  next: {},
});
