import type { Spaceman, SpacemanView } from '@orbit-arcade/spaceman-core';
import type { GameController } from '../shell/controller.js';
import type { MESSAGES } from './messages.js';
import { capital } from './results.js';

export type Controller = GameController<Spaceman, keyof typeof MESSAGES>;

export function spell(game: Controller, { pattern }: SpacemanView): string {
  return pattern
    .map((character) => (character === ' ' ? game.text('space') : (character ?? game.text('blank'))))
    .join(', ');
}

export function headline(game: Controller, { result, phase }: SpacemanView): string {
  return game.text(result === 'won' ? 'liftOff' : phase === 'over' ? 'gameOver' : 'explosion');
}

/** The board in words. */
export function summary(game: Controller): string {
  const { view } = game;
  if (!view) return game.text('tagline');
  if (view.answer)
    return `${headline(game, view)} ${game.text('answerWas', { word: view.answer })} ${game.text('score')} ${view.score}.`;
  const misses = view.keyboard.filter(({ mark }) => mark === 'miss').map(({ letter }) => capital(letter));
  return [
    game.text('letterCount', { count: view.pattern.length }),
    view.clue && `${game.text('clue', { clue: view.clue })}.`,
    `${spell(game, view)}.`,
    misses.length > 0 && `${game.text('misses')}: ${misses.join(', ')}.`,
    `${game.text('livesLeft', { count: view.livesLeft })}.`,
    game.timeLeft && game.text('secondsLeft', { count: Math.ceil(game.timeLeft / 1000) }),
  ]
    .filter(Boolean)
    .join(' ');
}
