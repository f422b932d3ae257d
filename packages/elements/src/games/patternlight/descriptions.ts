import type { PatternLight, PatternLightOutcome, PatternLightView } from '@orbit-arcade/patternlight-core';
import type { GameContext } from '../../host/index.js';
import { PADS, type Pad } from './art.js';
import type { MessageName } from './messages/index.js';

export type PatternLightContext = GameContext<PatternLight, MessageName>;

/** What the console has just been through, which the game's state does not say. */
export type Moment = 'learned' | 'reshow' | undefined;

/** The praise for each level and those above it, from the highest. */
const PRAISE = [
  [12, 'praiseAmazing'],
  [9, 'praiseBrilliant'],
  [6, 'praiseGreat'],
  [3, 'praiseGood'],
  [2, 'praiseStart'],
] as const;

export function praise(game: PatternLightContext, level: number): string {
  return game.text(PRAISE.find(([from]) => level >= from)?.[1] ?? 'gameOver');
}

export function isMilestone({ level, turns }: PatternLightView): boolean {
  return !turns && level % 5 === 0;
}

/** A climb ends on a level that was not passed. */
export function levelPassed({ options }: PatternLightContext, { score }: PatternLightOutcome): number {
  return options?.goal ? score : score - 1;
}

export function turnsText(game: PatternLightContext, { phase, turns }: PatternLightView): string {
  if (!turns) return '';
  const isBetweenTurns = phase === 'right' || phase === 'wrong';
  return game.text('turnOf', { turn: turns.taken + (isBetweenTurns ? 0 : 1), count: turns.count });
}

/** After a miss: the pad that was pressed, and the one that was right. */
export function padsOfMiss(game: PatternLightContext): readonly [pressed: Pad, right: Pad] | undefined {
  const pressed = PADS[game.current?.state.wrongPad ?? -1];
  const right = PADS[game.view?.miss?.rightPad ?? -1];
  return pressed && right && [pressed, right];
}

export function missText(game: PatternLightContext): string {
  const [pressed, right] = padsOfMiss(game)?.map(({ colour }) => game.text(colour)) ?? [];
  return pressed && right
    ? game.text('missed', { pressed, right, place: (game.view?.miss?.place ?? 0) + 1 })
    : '';
}

/** With a growing sequence a reshow has the same lights. With a fresh one it has others. */
export function isFresh(game: PatternLightContext): boolean {
  return game.options?.sequence === 'fresh';
}

export function reshowText(game: PatternLightContext): string {
  return game.text(isFresh(game) ? 'newSequence' : 'sameSequence');
}

function watchText(game: PatternLightContext, moment: Moment): string {
  if (moment === 'reshow') return reshowText(game);
  return game.isLesson ? game.text('lessonWatch') : '';
}

function turnText(game: PatternLightContext, { repeated, level }: PatternLightView): string {
  const isBackwards = game.options?.order === 'reverse';
  if (game.isLesson) return game.text(isBackwards ? 'lessonBackwards' : 'lessonRepeat');
  const count = game.text('repeated', { count: repeated, level });
  return isBackwards ? `${game.text('backwards')} ${count}` : count;
}

/** A lesson cannot be lost, so its last miss looks like any other. */
export function phaseOf(
  { isLesson }: PatternLightContext,
  { phase }: PatternLightView,
): PatternLightView['phase'] {
  return isLesson && phase === 'over' ? 'wrong' : phase;
}

/** The two lines on the console's screen. */
export function screenText(game: PatternLightContext, moment: Moment): [string, string] {
  const { view } = game;
  if (moment === 'learned') return [game.text('ready'), game.text('lessonDone')];
  if (!view) return [game.text('title'), game.text('tagline')];
  switch (phaseOf(game, view)) {
    case 'watching':
    case 'showing':
      return [game.text('watch'), watchText(game, moment)];
    case 'repeating':
      return [game.text('yourTurn'), turnText(game, view)];
    case 'right':
      return [game.text('right'), isMilestone(view) ? game.text('milestone', { level: view.level }) : ''];
    case 'wrong':
      return [game.text('wrong'), missText(game)];
    case 'over': {
      const level = game.outcome?.score ?? 0;
      return [praise(game, level), `${game.text('topLevel', { level })} ${missText(game)}`];
    }
  }
}

/** Speech cannot keep up with the lights, so the sequence is one sentence, read at the listener's own pace. */
export function sequenceText(game: PatternLightContext): string {
  const shown = game.current?.state.pads.map((pad) => game.text(PADS[pad]?.colour ?? 'red')) ?? [];
  const backwards = game.options?.order === 'reverse' ? ` ${game.text('backwards')}` : '';
  return `${shown.join(', ')}. ${game.text('yourTurn')}.${backwards}`;
}

/** The console in words. It never repeats the sequence. */
export function summary(game: PatternLightContext): string {
  const { view } = game;
  const status =
    view && !game.outcome
      ? [
          `${game.text('level')} ${view.level}`,
          turnsText(game, view) || game.text('hearts', { count: view.hearts }),
        ]
      : [];
  return [...screenText(game, undefined), ...status]
    .filter(Boolean)
    .join('. ')
    .replace(/([.!])\./g, '$1');
}
