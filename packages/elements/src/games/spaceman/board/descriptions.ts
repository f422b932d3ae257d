import type { Spaceman, SpacemanOutcome, SpacemanView } from '@orbit-arcade/spaceman-core';
import type { GameContext } from '../../../host/index.js';
import { sentences } from '../../../i18n/format.js';
import { asWord } from '../../../i18n/game-words.js';
import type { MessageName } from '../messages/index.js';

export type SpacemanContext = GameContext<Spaceman, MessageName>;

/** Capitals are easier to tell apart, and Turkish has İ for i. But ß and Georgian have none that people know. */
export function capital(letter: string, language: string): string {
  const large = letter.toLocaleUpperCase(language.split('-')[0]);
  return large.length > letter.length || /\p{sc=Geor}/u.test(letter) ? letter : large;
}

export function spell(game: SpacemanContext, { pattern }: SpacemanView): string {
  return pattern
    .map((character) =>
      character === ' ' ? game.text('space') : character ? asWord(character) : game.text('blank'),
    )
    .join(', ');
}

/** Whether the words are someone's own list to learn, and not a puzzle that has a topic. */
export function isOwnList({ options }: SpacemanContext): boolean {
  return !!options?.words && !options.topic;
}

export function isTest({ options }: Pick<SpacemanContext, 'options'>): boolean {
  return options?.task === 'test';
}

/** As a sentence, which the clue may already be. */
export function clueText(game: SpacemanContext, { clue }: SpacemanView): string {
  return clue ? game.text('clue', { clue }).replace(/(?<![.?!])$/, '.') : '';
}

export function topicText(game: SpacemanContext, { topic }: SpacemanView): string {
  return topic ? game.text('topicIs', { topic }) : '';
}

/** How the last word went. */
export function wordHeadline(game: SpacemanContext, { result }: SpacemanView): string {
  return game.text(result === 'won' ? 'liftOff' : 'explosion');
}

/** How a whole game of guessing went. */
export function gameHeadline(game: SpacemanContext, { words }: SpacemanOutcome): string {
  const count = words.filter(({ result }) => result === 'won').length;
  if (words.length === 1) return game.text(count === 1 ? 'liftOff' : 'gameOver');
  const isStreak = game.options?.rounds === 'streak';
  return game.text(isStreak ? 'inARow' : 'tally', { count, rounds: words.length });
}

/** The board in words. */
export function summary(game: SpacemanContext, headlineOf: (outcome: SpacemanOutcome) => string): string {
  const { view, outcome } = game;
  if (!view) return game.text('tagline');
  if (outcome && isTest(game)) return `${headlineOf(outcome)}. ${game.text('score')} ${view.score}.`;
  if (view.answer) {
    return sentences(
      wordHeadline(game, view),
      game.text('answerWas', { word: asWord(view.answer) }),
      outcome && outcome.words.length > 1 && `${headlineOf(outcome)}.`,
      `${game.text('score')} ${view.score}.`,
      outcome && topicText(game, view),
    );
  }
  const misses = view.keyboard
    .filter(({ mark }) => mark === 'miss')
    .map(({ letter }) => capital(letter, view.language));
  return sentences(
    game.text('letterCount', { count: view.pattern.length }),
    clueText(game, view),
    view.topic && `${topicText(game, view)}.`,
    `${spell(game, view)}.`,
    misses.length > 0 && `${game.text('misses')}: ${asWord(misses.join(', '))}.`,
    `${game.text('livesLeft', { count: view.livesLeft })}.`,
    game.timeLeft && game.text('secondsLeft', { count: Math.ceil(game.timeLeft / 1000) }),
  );
}
