import type { Tray, Wordfinder, WordfinderOutcome } from '@orbit-arcade/wordfinder-core';
import type { GameController } from '../shell/controller.js';
import type { MESSAGES } from './messages.js';

export type Controller = GameController<Wordfinder, keyof typeof MESSAGES>;

export function spell(letters: Iterable<string | undefined>): string {
  return [...letters].join(', ').toUpperCase();
}

export function rackText(game: Controller, { letters, order }: Tray): string {
  return game.text('rackIs', { letters: spell(order.map((tile) => letters[tile])) });
}

export function outcomeText(
  game: Controller,
  { score, wordCount, pointsPerWord }: WordfinderOutcome,
): string {
  return game.text('summary', { score, count: wordCount, average: pointsPerWord });
}

/** The board in words. */
export function summary(game: Controller, tray: Tray): string {
  const { view, outcome, timeLeft } = game;
  if (outcome) return outcomeText(game, outcome);
  if (!view) return game.text('tagline');
  return [
    rackText(game, tray),
    tray.word && `${game.text('holders')}: ${spell(tray.word)}.`,
    `${[game.text('found', { count: view.found.length, goal: view.goal }), ...view.found].join(', ')}.`,
    `${game.text('score')} ${view.score}.`,
    timeLeft && game.text('secondsLeft', { count: Math.ceil(timeLeft / 1000) }),
  ]
    .filter(Boolean)
    .join(' ');
}
