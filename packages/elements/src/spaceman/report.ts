// How each word of a game went: on screen, on paper, and to practise. Guessing one built-in word does not fetch it.
import { isKnown, type SpacemanOutcome, type WordResult } from '@orbit-arcade/spaceman-core';
import { html, nothing, render, type TemplateResult } from 'lit';
import { button, variationButton, type Content } from '../shell/controls.js';
import type { Meaning } from '../shell/meaning.js';
import type { Board } from './board.js';
import { capital, languageOfWords, type Controller } from './speech.js';

export { REPORT_MESSAGES } from './report-messages.js';
export { styles } from './report-styles.js';

function resultOf(game: Controller, word: WordResult): string {
  if (word.result === 'lost') return `✗ ${game.text('lost')}`;
  return isKnown(word) ? `✓ ${game.text('won')}` : `~ ${game.text('helped')}`;
}

function mistakesOf(game: Controller, { attempts, misses, result }: WordResult): string {
  if (!attempts) return misses.map((letter) => capital(letter, languageOfWords(game))).join(' ');
  return (result === 'won' ? attempts.slice(0, -1) : attempts).join(', ');
}

function table(game: Controller, { words }: SpacemanOutcome): TemplateResult {
  return html`<table cellpadding="6">
    <tr>
      ${(['round', 'result', 'misses'] as const).map((name) => html`<th scope="col" align="left">${game.text(name)}</th>`)}
    </tr>
    ${words.map(
      (word) =>
        html`<tr>
          <td lang=${languageOfWords(game)}>${word.word}</td>
          <td>${resultOf(game, word)}</td>
          <td>${mistakesOf(game, word)}</td>
        </tr>`,
    )}
  </table>`;
}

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

/** Guessing built-in words is play. Any other game is work, to be looked over, printed and practised. */
function isWork({ options }: Controller): boolean {
  return !!(options?.words ?? options?.task);
}

export function wordsPlayed({ game, meaning }: Board, outcome: SpacemanOutcome): TemplateResult {
  if (!isWork(game) && meaning.isOffered) return wordChips(game, outcome, meaning);
  return html`<div class="words table" tabindex="0" role="group" aria-label=${game.text('results')}>
    ${table(game, outcome)}
  </div>`;
}

/** The player's own way of writing dates, if that is in the game's language. */
function dateLanguage({ language: { shown } }: Controller): string {
  return navigator.languages.find((each) => each.startsWith(shown)) ?? shown;
}

/** Prints the results alone, from a frame of their own, so that the host's page is not touched. */
function printResults(game: Controller, outcome: SpacemanOutcome): void {
  game.host.renderRoot.querySelector('iframe')?.remove();
  const frame = game.host.renderRoot.appendChild(
    Object.assign(document.createElement('iframe'), { title: game.text('results') }),
  );
  // A sandbox gives the frame another origin. Then only the whole page can be printed.
  const page = frame.contentDocument?.body;
  if (!page) return print();
  page.style.fontFamily = 'sans-serif';
  const sheet = html`<h1>${game.text('title')}</h1>
    <p>${game.text('pupilName')} ${new Date().toLocaleDateString(dateLanguage(game))}</p>
    <p>${game.text('score')}: ${outcome.score}</p>
    ${table(game, outcome)}`;
  render(sheet, page);
  frame.contentWindow?.print();
}

export function practiseAndPrint(game: Controller, outcome: SpacemanOutcome): Content {
  if (!isWork(game)) return nothing;
  const missed = outcome.words
    .filter((word) => !isKnown(word))
    .map(({ word, clue }) => ({ word, ...(clue && { clue }) }));
  const rounds = new Set(missed.map(({ word }) => word)).size;
  const { task = 'guess', cue = 'look' } = game.options ?? {};
  const practice = {
    purpose: 'practice',
    options: { words: missed, language: languageOfWords(game), rounds, task, cue },
  } as const;
  return [
    missed.length > 0 ? variationButton(game, game.text('practise'), practice) : nothing,
    button(game.text('print'), () => printResults(game, outcome)),
  ];
}
