import { actionParser, text } from '@orbit-arcade/game-kit';

export type SpacemanAction =
  { readonly type: 'guess'; readonly letter: string } | { readonly type: 'hint' } | { readonly type: 'next' };

export type SpacemanEvent =
  | { readonly type: 'hit' | 'miss' | 'hint'; readonly letter: string }
  | { readonly type: 'new-word' | 'time-up' | 'lift-off' | 'explosion' };

export type SpacemanReason =
  | 'not-a-letter'
  | 'already-guessed'
  | 'last-life'
  | 'last-letter'
  | 'word-decided'
  | 'still-guessing'
  | 'game-over';

export const parseAction = actionParser<SpacemanAction>({ guess: { letter: text(100) }, hint: {}, next: {} });
