import type { Tray, WordfinderView } from '@orbit-arcade/wordfinder-core';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { bestFigure, button, figure, quitButton, startButton, type Content } from '../shell/controls.js';
import type { Meaning } from '../shell/meaning.js';
import { clockText } from '../shell/messages.js';
import { allOptionRadios, preferenceRadios, timerChoice } from '../shell/settings.js';
import type { Typing } from '../shell/typing.js';
import { confetti, dial } from './art.js';
import { outcomeText, type Controller } from './speech.js';
import type { Tiles } from './tiles.js';

export interface Board {
  readonly game: Controller;
  readonly typing: Typing;
  readonly tiles: Tiles;
  /** Whether the last word found used every tile. */
  readonly celebrates: boolean;
}

export function settings(game: Controller): Content {
  const options = allOptionRadios(game, (name, choices) =>
    name === 'minutes' ? choices.map((minutes) => timerChoice(game, 'minutesChoice', minutes)) : undefined,
  );
  return [options, preferenceRadios(game, 'oneTap')];
}

export function review(game: Controller, meaning: Meaning): Content {
  const racks = game.current?.game.review(game.current.state) ?? [];
  const sections = racks.map(
    ({ rack, found, missed }) =>
      html`<section>
        <h4>${rack.join('').toUpperCase()}</h4>
        ${found.length > 0 ? html`<p>${game.text('youFound', { words: found.join(', ') })}</p>` : nothing}
        <div class="chips">
          ${missed.map(
            (word) =>
              html`<button class="chip" @click=${() => meaning.lookUp(word)}>${word}</button
                >${meaning.render(word)}`,
          )}
        </div>
      </section>`,
  );
  return [html`<p>${game.text('reviewHelp')}</p>`, sections];
}

function letterOf(tray: Tray, tile: number): string {
  return tray.letters[tile]?.toUpperCase() ?? '';
}

function face(tray: Tray, tile: number, rack: number): TemplateResult {
  return html`<span class="face" data-tile="${rack}-${tile}">${letterOf(tray, tile)}</span>`;
}

function holders({ game, tiles }: Board, view: WordfinderView | null): Content {
  const { tray } = tiles;
  if (!view)
    return Array.from(
      { length: game.options?.letters ?? 0 },
      () => html`<span class="holder" part="holder"></span>`,
    );
  return tray.holders.map((tile, holder) => {
    const place = holder + 1;
    const label =
      tile === null
        ? game.text('holderEmpty', { place })
        : game.text('holderFilled', { place, letter: letterOf(tray, tile) });
    return html`<button
      class="holder"
      part="holder"
      aria-label=${label}
      @click=${() => tiles.move({ type: 'holder', holder })}
    >
      ${tile === null ? nothing : face(tray, tile, view.rackCount)}
    </button>`;
  });
}

function rack({ game, tiles }: Board, view: WordfinderView): TemplateResult {
  const { tray } = tiles;
  const type = game.preferences.isOn('oneTap') ? 'place' : 'pick';
  const places = tray.order.map((tile) => {
    const isPlaced = tray.holders.includes(tile);
    return html`<button
      class="tile playable"
      part="tile"
      aria-label=${isPlaced ? game.text('tilePlaced', { letter: letterOf(tray, tile) }) : nothing}
      aria-disabled=${isPlaced}
      aria-pressed=${type === 'pick' ? tray.picked === tile : nothing}
      @click=${() => tiles.move({ type, tile })}
    >
      ${isPlaced ? nothing : face(tray, tile, view.rackCount)}
    </button>`;
  });
  return html`<div class="rack" role="group" aria-label=${game.text('rack')}>${places}</div>`;
}

function lastGame(game: Controller): Content {
  const { outcome, view } = game;
  if (!outcome) return html`<div class="rack logo" aria-hidden="true">${game.text('title')}</div>`;
  return html`<div class="rack ending" tabindex="-1" data-focus>
    <h3>${game.text(view?.endsAt ? 'time-up' : 'finished')}</h3>
    <p>${outcomeText(game, outcome)} ${game.isNewBest ? game.text('newBest') : nothing}</p>
  </div>`;
}

function actions({ game, typing, tiles }: Board, view: WordfinderView | null): Content {
  if (!game.options) return html`<p>${game.text('loading')}</p>`;
  if (!view)
    return html`<div class="row">
      ${startButton(game)} ${game.outcome && button(game.text('review'), () => game.windows.open('review'))}
    </div>`;
  return html`<div class="row live">
      ${button(game.text('reset'), () => tiles.move({ type: 'reset' }))}
      ${button(game.text('check'), () => tiles.check(), { kind: 'main' })}
      ${button(game.text('next'), () => game.dispatch({ type: 'next' }))}
    </div>
    <div class="row live">
      ${typing.render(game.text('typeHere'))} ${button(game.text('shuffle'), () => tiles.shuffle())}
      ${view.endsAt ? nothing : button(game.text('finish'), () => game.dispatch({ type: 'finish' }))}
      ${quitButton(game)}
    </div>`;
}

function progress(game: Controller, { found, goal }: WordfinderView): TemplateResult {
  return html`<p class="way">
      <span class="pips"
        >${Array.from({ length: goal }, (_, pip) => html`<i class=${pip < found.length ? 'on' : ''}></i>`)}</span
      >
      ${game.text('found', { count: found.length, goal })}
    </p>
    <p>${found.join(' · ')}</p>`;
}

export function stage(board: Board): TemplateResult {
  const { game } = board;
  const view = game.outcome ? null : game.view;
  const whole = (game.options?.minutes ?? 0) * 60_000;
  const left = game.timeLeft ?? whole;
  const { score = 0, wordCount = 0 } = game.view ?? {};
  const shown = game.isPaused ? null : view;

  /** A click on a control leaves focus in the typing field, so that Enter still checks the word. */
  function keepTyping(event: MouseEvent): void {
    const field = game.host.shadowRoot?.activeElement;
    if (field?.matches('.typing input') && (event.target as Element).closest('button'))
      event.preventDefault();
  }

  return html`<div class="game" @mousedown=${keepTyping}>
    <p class="tagline">${game.text('tagline')}</p>
    <div
      class="clock ${view && whole && left <= 10_000 ? 'urgent' : ''}"
      part="clock"
      role="timer"
      aria-label=${game.text('time')}
    >
      ${dial(whole ? left / whole : 1)} <b>${whole ? clockText(left) : game.options ? '∞' : ''}</b>
    </div>
    <div class="table">
      ${shown ? rack(board, shown) : lastGame(game)}
      <div class="holders" role="group" aria-label=${game.text('holders')}>
        ${holders(board, shown)} ${board.celebrates ? keyed(view?.wordCount, confetti()) : nothing}
      </div>
      <div class="actions">${actions(board, view)}</div>
      <div class="found">${shown && progress(game, shown)}</div>
    </div>
    <div class="scores" part="scores">
      ${keyed(score, html`<div class=${score ? 'pops' : ''}>${figure(game.text('score'), score)}</div>`)}
      ${figure(game.text('words'), wordCount)} ${bestFigure(game)}
    </div>
  </div>`;
}
