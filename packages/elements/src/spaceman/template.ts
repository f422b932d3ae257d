import type { SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, type TemplateResult } from 'lit';
import {
  bestFigure,
  button,
  figure,
  quitButton,
  startButton,
  variationButton,
  waitingButton,
  type Content,
} from '../shell/controls.js';
import type { Meaning } from '../shell/meaning.js';
import { clockText } from '../shell/messages.js';
import { allOptionRadios, labelled, optionRadios, timerChoice, type Choice } from '../shell/settings.js';
import type { Typing } from '../shell/typing.js';
import { capital, printResults, resultsTable } from './results.js';
import type { Scene } from './scene.js';
import { headline, spell, type Controller } from './speech.js';

export interface Board {
  readonly game: Controller;
  readonly scene: Scene;
  readonly typing: Typing;
  readonly meaning: Meaning;
  /** What the last move brought. */
  readonly says: { readonly text: string; readonly tone: string } | undefined;
}

/** An own list offers the counts that are under its length, and all of it. */
function roundsOfList(game: Controller, choices: readonly unknown[], size: number): Choice[] {
  const fewer = choices.filter((rounds) => typeof rounds === 'number' && rounds < size);
  return [
    ...fewer.map((rounds) => labelled(game, rounds)),
    [size, game.text('wholeList')],
    labelled(game, 'streak'),
  ];
}

export function settings(game: Controller): Content {
  const size = game.nextOptions?.words?.length;
  return allOptionRadios(game, (name, choices) => {
    if (name === 'seconds') return choices.map((seconds) => timerChoice(game, 'secondsChoice', seconds));
    return name === 'rounds' && size ? roundsOfList(game, choices, size) : undefined;
  });
}

function blanks(game: Controller, view: SpacemanView): TemplateResult {
  const answer = view.answer?.match(/\P{M}\p{M}*/gu) ?? [];
  const words: TemplateResult[][] = [[]];
  view.pattern.forEach((character, place) => {
    const kind = character ? (/\p{L}/u.test(character) ? 'found' : 'mark') : answer[place] ? 'missed' : '';
    if (character === ' ') words.push([]);
    else words.at(-1)?.push(html`<b class=${kind}>${character ?? answer[place]}</b>`);
  });
  return html`<div
    class="word ${game.options?.words ? '' : 'capitals'}"
    part="word"
    role="img"
    aria-label=${view.answer ?? spell(game, view)}
    .style=${`--across:${view.pattern.length}`}
  >
    ${words.map((letters) => html`<span>${letters}</span>`)}
  </div>`;
}

function heading({ game, says }: Board, view: SpacemanView): TemplateResult {
  const { outcome } = game;
  const words = outcome?.words ?? [];
  const count = words.filter(({ result }) => result === 'won').length;
  return html`<h3 ?hidden=${!view.answer}>${view.answer && headline(game, view)}</h3>
    ${words.length > 1 ? html`<p>${game.text('tally', { count, rounds: words.length })}</p>` : nothing}
    <p class="says ${says?.tone}" ?hidden=${!!view.answer && !says}>${says?.text ?? game.text('prompt')}</p>
    ${view.clue && !view.answer ? html`<p class="clue ${view.clue.length > 60 ? 'long' : ''}">${game.text('clue', { clue: view.clue })}</p>` : nothing}`;
}

function guessing({ game, typing }: Board, view: SpacemanView): TemplateResult {
  const keys = view.keyboard.map(({ letter, mark }) => {
    const label = mark
      ? game.text(mark === 'hit' ? 'keyHit' : 'keyMiss', { letter: capital(letter) })
      : nothing;
    return html`<button
      part="key"
      class="key playable ${mark}"
      aria-label=${label}
      aria-disabled=${!!mark}
      @click=${() => game.dispatch({ type: 'guess', letter })}
    >
      ${capital(letter)}
    </button>`;
  });
  return html`<div class="row tools">
      <p class="lives">${game.text('livesLeft', { count: view.livesLeft })}</p>
      ${typing.render(game.text('typeHere'))}
      ${button(game.text('hint'), () => game.dispatch({ type: 'hint' }), { kind: 'live', off: !view.canHint })}
      ${quitButton(game)}
    </div>
    <div class="keys ${keys.length > 27 ? 'many' : ''}" role="group" aria-label=${game.text('keys')}>
      ${keys}
    </div>`;
}

function decided({ game, meaning }: Board, answer: string): TemplateResult {
  const { outcome } = game;
  const isOwn = !!game.options?.words;
  const missed =
    outcome?.words
      .filter(({ result }) => result === 'lost')
      .map(({ word, clue }) => ({ word, ...(clue && { clue }) })) ?? [];
  const rounds = new Set(missed.map(({ word }) => word)).size;
  const practice = { purpose: 'practice', options: { words: missed, rounds } } as const;
  return html`${meaning.render(answer)}
    ${
      outcome && (isOwn || outcome.words.length > 1)
        ? html`<div class="results" tabindex="0" role="group" aria-label=${game.text('results')}>
            ${resultsTable(game, outcome)}
          </div>`
        : nothing
    }
    <div class="row">
      ${
        outcome
          ? startButton(game, game.text('playAgain'))
          : [
              button(game.text('nextWord'), () => game.dispatch({ type: 'next' }), {
                kind: 'main starts live',
                focus: true,
              }),
              quitButton(game),
            ]
      }
      ${isOwn ? nothing : waitingButton(game.text('meaning'), () => meaning.lookUp(answer))}
      ${outcome && isOwn ? button(game.text('print'), () => printResults(game, outcome)) : nothing}
      ${isOwn && missed.length > 0 ? variationButton(game, game.text('practise'), practice) : nothing}
    </div>`;
}

function waiting(game: Controller): TemplateResult {
  return html`<div class="step">
    <p class="tagline">${game.text('tagline')}</p>
    ${game.windows.name ? nothing : optionRadios(game, 'difficulty')}
    <div class="row">${startButton(game)}</div>
  </div>`;
}

/** Both sets of controls stay in the page: taking out the one that has focus would force a layout in mid-update. */
function playing(board: Board, view: SpacemanView): TemplateResult {
  return html`<div class="step">${heading(board, view)} ${blanks(board.game, view)}</div>
    <div class="step" ?hidden=${!!view.answer}>${guessing(board, view)}</div>
    <div class="step" ?hidden=${!view.answer}>${decided(board, view.answer ?? '')}</div>`;
}

export function stage(board: Board): TemplateResult {
  const { game } = board;
  const { view, timeLeft } = game;
  const round =
    view &&
    (view.rounds === 'streak'
      ? view.round
      : game.text('roundOf', { round: view.round, rounds: view.rounds }));
  return html`<div class="game">
    <div class="scene" part="scene">
      ${board.scene.render()}
      <div class="figures">
        ${view && figure(game.text('score'), view.score)}
        ${round && view.rounds !== 1 && !game.outcome ? figure(game.text('round'), round) : nothing}
        ${timeLeft === null ? nothing : html`<div role="timer" class=${timeLeft <= 10_000 ? 'urgent' : ''}>${figure(game.text('time'), clockText(timeLeft))}</div>`}
        ${bestFigure(game, game.text(game.isNewBest ? 'newBest' : 'best'))}
      </div>
    </div>
    <div class="panel">
      ${!view ? waiting(game) : game.isPaused && !view.answer ? nothing : playing(board, view)}
    </div>
  </div>`;
}
