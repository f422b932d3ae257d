import { actionParser, text } from '@orbit-arcade/game-kit';

export type WordfinderAction =
  | { readonly type: 'submit'; readonly word: string }
  | { readonly type: 'next' }
  | { readonly type: 'hint' }
  | { readonly type: 'finish' };

export type WordfinderEvent =
  | {
      readonly type: 'correct';
      readonly word: string;
      readonly points: number;
      readonly usesEveryTile: boolean;
    }
  /** `slot` is a place in the view's `slots`. */
  | { readonly type: 'hint'; readonly slot: number; readonly letter: string }
  | { readonly type: 'new-rack' | 'time-up' | 'finished' };

export type WordfinderReason =
  | 'too-short'
  | 'not-in-rack'
  | 'not-a-word'
  | 'already-found'
  | 'timed-game'
  | 'one-rack'
  | 'no-hints'
  | 'nothing-to-hint'
  | 'game-over';

export const parseAction = actionParser<WordfinderAction>({
  submit: { word: text(100) },
  next: {},
  hint: {},
  finish: {},
});
