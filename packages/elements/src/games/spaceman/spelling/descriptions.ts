// A game of spelling, in words.
import { gradeOf, isKnown, type SpacemanOutcome, type SpacemanView } from '@orbit-arcade/spaceman-core';
import { sentences } from '../../../i18n/format.js';
import { asWord } from '../../../i18n/game-words.js';
import { clueText, isTest, spell } from '../board/descriptions.js';
import { lastMarks, sayCharacter, sayMarks } from './marks.js';
import type { SpellingContext } from './messages/index.js';
import { progressOf, shownWord } from './progress.js';

/** Why a word is on show, by the cue that it should have had. */
const LOOK_PROMPTS = { look: 'lookPrompt', listen: 'noVoice', clue: 'noClue' } as const;

export function charactersIn(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

function lettersOf(game: SpellingContext, text: string): string {
  return charactersIn(text)
    .map((character) => sayCharacter(game, character))
    .join(', ');
}

/** What to do now. */
export function promptOf(game: SpellingContext, view: SpacemanView): string {
  if (game.status === 'watching') return game.text('writePrompt');
  if (view.spelling?.isCopying) return `${game.text('copyIt')}.`;
  if (shownWord(game, view)) return game.text(LOOK_PROMPTS[game.options?.cue ?? 'look']);
  const prompt = game.text(view.spelling?.cue === 'listen' ? 'listenPrompt' : 'writePrompt');
  return game.options?.capitals ? `${prompt} ${game.text('capitalsCount')}` : prompt;
}

export function soFar(game: SpellingContext): string {
  const { draft } = progressOf(game);
  return draft ? game.text('soFar', { letters: lettersOf(game, draft) }) : game.text('nothingWritten');
}

export function triesLeft(game: SpellingContext, { livesLeft }: SpacemanView): string {
  return `${game.text('livesLeft', { count: livesLeft })}.`;
}

/** The board, while there is a word to spell. */
export function describeWord(game: SpellingContext, view: SpacemanView): string {
  const word = shownWord(game, view);
  const marks = lastMarks(game);
  return sentences(
    isTest(game) && game.text('wordOf', { round: view.round, rounds: view.rounds }),
    word && game.text('wordToSpell', { word: asWord(word), letters: lettersOf(game, word) }),
    promptOf(game, view),
    clueText(game, view),
    view.pattern.some(Boolean) && `${spell(game, view)}.`,
    marks && sayMarks(game, marks),
    progressOf(game).draft && soFar(game),
    !isTest(game) && triesLeft(game, view),
    game.timeLeft && game.text('secondsLeft', { count: Math.ceil(game.timeLeft / 1000) }),
  );
}

/** How many words were known. One that had to be shown counts neither way. */
export function tally(game: SpellingContext, { words }: SpacemanOutcome): string {
  const { length: rounds } = words.filter(({ wasShown }) => !wasShown);
  return rounds > 0
    ? game.text('tally', { count: words.filter(isKnown).length, rounds })
    : game.text('allShown');
}

/** What became of the words that do not count as known, and whether tiles were used. */
export function besideTally(game: SpellingContext, { words }: SpacemanOutcome): string {
  function sentence(grade: string, name: 'rightInTheEnd' | 'rightButShown'): string {
    const { length: count } = words.filter((word) => gradeOf(word) === grade);
    return count > 0 ? game.text(name, { count }) : '';
  }
  return sentences(
    sentence('nearly', 'rightInTheEnd'),
    sentence('shown', 'rightButShown'),
    game.options?.input && game.text('tilesUsed'),
  );
}
