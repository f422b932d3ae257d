import type { SpacemanOutcome } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import { button, variationButton, waitingButton, type Content } from '../shell/controls.js';
import type { Meaning } from '../shell/meaning.js';
import { nextSteps } from '../shell/results.js';
import { printResults, resultsTable } from './report.js';
import type { Controller } from './speech.js';

/** The game's words, each of which opens its meaning. */
function wordChips(game: Controller, { words }: SpacemanOutcome, meaning: Meaning): TemplateResult {
  const chips = words.map(
    ({ word, result }) =>
      html`<button
        class="chip ${result}"
        aria-label=${game.text('wordResult', { word, result: game.text(result) })}
        @click=${() => meaning.lookUp(word)}
      >
        ${result === 'won' ? '✓' : '✗'} ${word}
      </button>`,
  );
  return html`<div class="words chips" role="group" aria-label=${game.text('results')}>${chips}</div>
    ${meaning.word ? meaning.render(meaning.word) : html`<p class="meaning">${game.text('chooseForMeaning')}</p>`}`;
}

/** The words of a game of several. An own list's table has each word's misses too. */
export function wordsPlayed(game: Controller, outcome: SpacemanOutcome, meaning: Meaning): Content {
  if (!game.options?.words) return wordChips(game, outcome, meaning);
  return html`<div class="words table" tabindex="0" role="group" aria-label=${game.text('results')}>
    ${resultsTable(game, outcome)}
  </div>`;
}

function ownListSteps(game: Controller, outcome: SpacemanOutcome): Content {
  const missed = outcome.words
    .filter(({ result }) => result === 'lost')
    .map(({ word, clue }) => ({ word, ...(clue && { clue }) }));
  const rounds = new Set(missed.map(({ word }) => word)).size;
  const practice = { purpose: 'practice', options: { words: missed, rounds } } as const;
  return [
    missed.length > 0 ? variationButton(game, game.text('practise'), practice) : nothing,
    button(game.text('print'), () => printResults(game, outcome)),
  ];
}

export function meaningButton(game: Controller, meaning: Meaning, word: string): Content {
  return game.options?.words ? nothing : waitingButton(game.text('meaning'), () => meaning.lookUp(word));
}

export function stepsAfter(game: Controller, outcome: SpacemanOutcome, meaning: Meaning): TemplateResult {
  if (game.options?.words) return nextSteps(game, ownListSteps(game, outcome));
  const [first, second] = outcome.words;
  return nextSteps(game, first && !second ? meaningButton(game, meaning, first.word) : nothing);
}
