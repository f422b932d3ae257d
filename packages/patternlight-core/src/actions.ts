import { actionParser, oneOf } from '@orbit-arcade/game-kit';

/** `pad` is 0 to 3: red, gold, green, cyan. */
export type PatternLightAction =
  { readonly type: 'press'; readonly pad: number } | { readonly type: 'reshow' };

export type PatternLightEvent =
  | { readonly type: 'light' | 'press'; readonly pad: number }
  | { readonly type: 'watch' | 'your-turn' | 'right' | 'wrong' };

export type PatternLightReason = 'not-your-turn' | 'no-reshows-left' | 'nothing-to-reshow' | 'game-over';

export const parseAction = actionParser<PatternLightAction>({
  press: { pad: oneOf([], [0, 3]) },
  reshow: {},
});
