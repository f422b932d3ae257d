import { actionParser, text } from '@orbit-arcade/game-kit';

export type WordfinderAction =
  | { readonly type: 'submit'; readonly word: string }
  | { readonly type: 'next' }
  | { readonly type: 'finish' };

export type WordfinderEvent =
  | {
      readonly type: 'correct';
      readonly word: string;
      readonly points: number;
      readonly usesEveryTile: boolean;
    }
  | { readonly type: 'new-rack' | 'time-up' | 'finished' };

export type WordfinderReason =
  'too-short' | 'not-in-rack' | 'not-a-word' | 'already-found' | 'timed-game' | 'game-over';

export const parseAction = actionParser<WordfinderAction>({
  submit: { word: text(100) },
  next: {},
  finish: {},
});
