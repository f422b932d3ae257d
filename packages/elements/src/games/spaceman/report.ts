// How each word of a game went: on screen, and to practise.
import { gradeOf, isMissed, type SpacemanOutcome, type WordResult } from '@orbit-arcade/spaceman-core';
import { html, type TemplateResult } from 'lit';
import type { Results } from '../../chrome/results.js';
import type { Meaning } from '../../host/meaning.js';
import type { Board } from './board/board.js';
import { capital, isOwnList, type SpacemanContext } from './board/descriptions.js';

const SIGNS = { known: '✓', shown: '○', nearly: '~', missed: '✗', 'out-of-time': '✗' };
const LABELS = {
  known: 'won',
  shown: 'shown',
  nearly: 'helped',
  missed: 'lost',
  'out-of-time': 'outOfTime',
} as const;

function resultOf(game: SpacemanContext, word: WordResult): string {
  const grade = gradeOf(word);
  const result = `${SIGNS[grade]} ${game.text(LABELS[grade])}`;
  return word.wasShown && grade !== 'shown' ? game.text('thoughShown', { result }) : result;
}

function triesOf(game: SpacemanContext, { attempts, misses }: WordResult): string {
  return attempts?.join(', ') ?? misses.map((letter) => capital(letter, game.wordsLanguage)).join(' ');
}

export function wordTable(game: SpacemanContext, { words }: SpacemanOutcome): TemplateResult {
  const headings = (['round', 'result', 'misses'] as const).map(
    (name) => html`<th scope="col" align="left">${game.text(name)}</th>`,
  );
  const rows = words.map(
    (word) =>
      html`<tr>
        <td lang=${game.wordsLanguage} translate="no">${[word.word, ...(word.also ?? [])].join(' / ')}</td>
        <td><span class="grade ${gradeOf(word)}">${resultOf(game, word)}</span></td>
        <td lang=${game.wordsLanguage} translate="no">${triesOf(game, word)}</td>
      </tr>`,
  );
  return html`<table cellpadding="6">
    <thead>
      <tr>
        ${headings}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

/** The game's words, each of which opens its meaning. */
function wordChips(game: SpacemanContext, { words }: SpacemanOutcome, meaning: Meaning): TemplateResult {
  const chips = words.map(
    ({ word, result }) =>
      html`<button
        class="chip ${result}"
        translate="no"
        aria-label=${game.text('wordResult', { word, result: game.text(result) })}
        @click=${() => meaning.lookUp(word)}
      >
        ${result === 'won' ? '✓' : '✗'} ${word}
      </button>`,
  );
  return html`<div class="words chips scrolls" role="group" aria-label=${game.text('results')}>${chips}</div>
    ${meaning.word ? meaning.render(meaning.word) : html`<p class="meaning soft">${game.text('chooseForMeaning')}</p>`}`;
}

/** Guessing built-in words is play. Any other game is work, to be looked over, printed and practised. */
export function isWork(game: SpacemanContext): boolean {
  return isOwnList(game) || !!game.options?.task;
}

/** Whether a game's ending lists its words. One built-in word, guessed, needs no list. */
export function hasReport(game: SpacemanContext): boolean {
  return isWork(game) || (game.options?.rounds ?? 1) !== 1;
}

export function wordsPlayed({ game, meaning }: Board, outcome: SpacemanOutcome): TemplateResult {
  if (!isWork(game) && meaning.isOffered) return wordChips(game, outcome, meaning);
  return html`<div class="words table scrolls" tabindex="0" role="group" aria-label=${game.text('results')}>
    ${wordTable(game, outcome)}
  </div>`;
}

/** A game of the words that were missed, if any were. */
export function practiceAfter({ game, meanings }: Board, outcome: SpacemanOutcome): Results['practice'] {
  if (!isWork(game)) return undefined;
  const { words, cue = 'look' } = game.options ?? {};
  const task = game.options?.task ? 'spell' : 'guess';
  const missed = outcome.words.filter(isMissed).map(({ word, also, clue }) => ({
    word,
    also,
    clue: (!words && cue !== 'look' && meanings.get(word)) || clue,
  }));
  const rounds = new Set(missed.map(({ word }) => word)).size;
  const variation = {
    purpose: 'practice',
    options: { words: missed, language: game.wordsLanguage, rounds, task, cue },
  } as const;
  return missed.length > 0 ? { label: game.text('practise'), variation } : undefined;
}
