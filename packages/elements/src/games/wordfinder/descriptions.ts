import {
  WORDFINDER_RANKS,
  type Tray,
  type Wordfinder,
  type WordfinderOutcome,
  type WordfinderRank,
} from '@orbit-arcade/wordfinder-core';
import type { GameContext } from '../../host/index.js';
import { sentences } from '../../i18n/format.js';
import { asWord } from '../../i18n/game-words.js';
import type { MessageName } from './messages/index.js';

export type WordfinderContext = GameContext<Wordfinder, MessageName>;

export function spell(letters: Iterable<string | undefined>): string {
  const spelled = [...letters].join(', ').toUpperCase();
  return spelled && asWord(spelled);
}

/** A word with the accents that its tiles lack. */
export function written(game: WordfinderContext, word: string): string {
  return game.current?.game.withAccents(word) ?? word;
}

/** The same, with a letter for each tile. */
export function writtenOnTiles(game: WordfinderContext, word: string): string[] {
  return Array.from(written(game, word).replace('œ', 'oe').replace('æ', 'ae'));
}

export function decimal({ language }: WordfinderContext, number: number): string {
  return number.toLocaleString(language.shown);
}

export function rackText(game: WordfinderContext, { letters, order }: Tray): string {
  return game.text('rackIs', { letters: spell(order.map((tile) => letters[tile])) });
}

export function rankName(game: WordfinderContext, step: number): string {
  return game.text(WORDFINDER_RANKS[step]?.name ?? 'cadet');
}

/** How far it is to the next step. */
export function wayUp(game: WordfinderContext, { step, amount, steps }: WordfinderRank): string {
  const needed = steps[step + 1];
  if (needed === undefined) return game.text('topRank');
  const message = game.options?.goal === 'all' ? 'wordsToRank' : 'pointsToRank';
  return game.text(message, { count: needed - amount, rank: rankName(game, step + 1) });
}

export function outcomeText(
  game: WordfinderContext,
  { score, wordCount, pointsPerWord }: WordfinderOutcome,
): string {
  const rank = game.view?.rank;
  const totals = game.text('summary', { score, count: wordCount, average: decimal(game, pointsPerWord) });
  return rank?.step ? `${totals} ${game.text('yourRank', { rank: rankName(game, rank.step) })}` : totals;
}

/** The board in words. */
export function summary(game: WordfinderContext, tray: Tray): string {
  const { view, outcome, timeLeft } = game;
  if (outcome) return outcomeText(game, outcome);
  if (!view) return game.text('tagline');
  const count = view.slots.length > 0 ? (view.rank?.amount ?? 0) : view.found.length;
  return sentences(
    rackText(game, tray),
    tray.word && `${game.text('holders')}: ${spell(tray.word)}.`,
    `${[game.text('found', { count, goal: view.goal }), ...view.found.map((word) => asWord(written(game, word)))].join(', ')}.`,
    `${game.text('score')} ${view.score}.`,
    view.rank && `${rankName(game, view.rank.step)}. ${wayUp(game, view.rank)}.`,
    timeLeft && game.text('secondsLeft', { count: Math.ceil(timeLeft / 1000) }),
  );
}
