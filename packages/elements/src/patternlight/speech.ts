import type { PatternLight } from '@orbit-arcade/patternlight-core';
import type { GameController } from '../shell/controller.js';
import { PADS } from './art.js';
import type { MESSAGES } from './messages.js';

export type Controller = GameController<PatternLight, keyof typeof MESSAGES>;

/** The two lines on the console's screen. */
export function screenText(game: Controller, hasLearned: boolean): [string, string] {
  const { view, isLesson } = game;
  if (!view || hasLearned) return [game.text('title'), game.text(hasLearned ? 'lessonDone' : 'tagline')];
  switch (view.phase) {
    case 'watching':
    case 'showing':
      return [game.text('watch'), isLesson ? game.text('lessonWatch') : ''];
    case 'repeating': {
      const count = isLesson
        ? game.text('lessonRepeat')
        : game.text('repeated', { count: view.repeated, level: view.level });
      return [
        game.text('yourTurn'),
        game.options?.order === 'reverse' ? `${game.text('backwards')} ${count}` : count,
      ];
    }
    case 'right':
      return [game.text('right'), ''];
    case 'wrong':
      return [game.text('wrong'), game.text('tryLevelAgain')];
    case 'over':
      return [game.text('gameOver'), game.text('topLevel', { level: view.level })];
  }
}

/** Speech cannot keep up with the lights, so the sequence is one sentence, read at the listener's own pace. */
export function sequenceText(game: Controller): string {
  const shown = game.current?.state.pads.map((pad) => game.text(PADS[pad]?.colour ?? 'red')) ?? [];
  const backwards = game.options?.order === 'reverse' ? ` ${game.text('backwards')}` : '';
  return `${shown.join(', ')}. ${game.text('yourTurn')}.${backwards}`;
}

/** The console in words. It never repeats the sequence. */
export function summary(game: Controller): string {
  const { view } = game;
  const status = view
    ? [`${game.text('level')} ${view.level}`, game.text('hearts', { count: view.hearts })]
    : [];
  return [...screenText(game, false), ...status].filter(Boolean).join('. ').replaceAll('..', '.');
}
