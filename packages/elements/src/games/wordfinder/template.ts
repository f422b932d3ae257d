import type { Tray, WordfinderOptions, WordfinderView } from '@orbit-arcade/wordfinder-core';
import { html, nothing, type TemplateResult } from 'lit';
import { button, clockText, figure, type Content } from '../../host/index.js';
import { tool } from '../../design/button.js';
import { timerChoice } from '../../chrome/settings.js';
import type { Typing } from '../../chrome/typing.js';
import { ICONS } from '../../design/icon.js';
import { SHUFFLE } from './art.js';
import type { WordfinderContext } from './descriptions.js';
import { logo } from './examples.js';
import { foundWords } from './found.js';
import { ladder, ranksText } from './ladder.js';
import { results } from './results.js';
import type { Tiles } from './tiles.js';

export interface Board {
  readonly game: WordfinderContext;
  readonly typing: Typing;
  readonly tiles: Tiles;
  /** The words of a rack that has just been cleared. */
  readonly lastTen: readonly string[] | undefined;
}

export function settings(game: WordfinderContext): Content {
  const options = game.ui.allOptionRadios((name, choices) =>
    name === 'minutes' ? choices.map((minutes) => timerChoice(game, 'minutesChoice', minutes)) : undefined,
  );
  return [options, game.ui.preferenceRadios('oneTap')];
}

/** The options of the game being played or watched or, if none is, of the one that Start deals. */
function optionsToExplain(game: WordfinderContext): WordfinderOptions | null | undefined {
  return ['playing', 'paused', 'watching'].includes(game.status) ? game.options : game.nextOptions;
}

function aim(game: WordfinderContext): string {
  const options = optionsToExplain(game);
  if (!options) return game.text('loading');
  const { goal, minutes } = options;
  if (goal === 'all') return game.text('aimAll');
  return minutes ? game.text('aimTimed', { minutes }) : game.text('aimUntimed');
}

/** A first visit gets the rules alone. */
export function help(game: WordfinderContext): Content {
  const goal = html`<p class="aim">${aim(game)}</p>`;
  const options = optionsToExplain(game);
  if (game.ui.windows.isUnasked || !options) return goal;
  return [goal, html`<p class="soft">${ranksText(game, options)}</p>`];
}

/** Finish is beside other buttons, and a finished game cannot be taken up again. */
export function finishQuestion(game: WordfinderContext): TemplateResult {
  const count = game.view?.slots.filter(({ isFound }) => !isFound).length ?? 0;
  function finish(): void {
    game.ui.windows.leave();
    game.dispatch({ type: 'finish' });
  }
  return html`<p>${count > 0 ? game.text('slotsLeft', { count }) : game.text('finishWarning')}</p>
    <div class="row">
      ${button(game.text('keepPlaying'), () => game.ui.windows.leave(), { kind: 'main' })}
      ${button(game.text('finish'), finish)}
    </div>`;
}

function letterOf(tray: Tray, tile: number): string {
  return tray.letters[tile]?.toUpperCase() ?? '';
}

function face(tray: Tray, tile: number, rack: number): TemplateResult {
  return html`<span class="face" translate="no" data-tile="${rack}-${tile}">${letterOf(tray, tile)}</span>`;
}

function holders({ game, tiles }: Board, view: WordfinderView): TemplateResult {
  const { tray } = tiles;
  const places = tray.holders.map((tile, holder) => {
    const place = holder + 1;
    const label =
      tile === null
        ? game.text('holderEmpty', { place })
        : game.text('holderFilled', { place, letter: letterOf(tray, tile) });
    return html`<button
      class="holder playable"
      part="holder"
      aria-label=${label}
      @click=${() => tiles.move({ type: 'holder', holder })}
    >
      ${tile === null ? nothing : face(tray, tile, view.rackCount)}
    </button>`;
  });
  const look = tray.picked === null ? '' : 'inviting';
  return html`<div class="holders ${look}" role="group" aria-label=${game.text('holders')}>${places}</div>`;
}

function rack({ game, tiles }: Board, view: WordfinderView): TemplateResult {
  const { tray } = tiles;
  const isOneTap = game.preferences.isOn('oneTap');
  const places = tray.order.map((tile) => {
    const isPlaced = tray.holders.includes(tile);
    return html`<button
      class="tile playable ${!isOneTap && tray.picked === tile ? 'picked' : ''}"
      part="tile"
      lang=${game.wordsLanguage}
      translate="no"
      aria-label=${isPlaced ? game.text('tilePlaced', { letter: letterOf(tray, tile) }) : nothing}
      aria-disabled=${isPlaced}
      aria-pressed=${isOneTap ? nothing : tray.picked === tile}
      @click=${() => tiles.tap(tile)}
    >
      ${isPlaced ? nothing : face(tray, tile, view.rackCount)}
    </button>`;
  });
  return html`<div class="rack" role="group" aria-label=${game.text('rack')}>${places}</div>`;
}

function actions({ game, typing, tiles }: Board, view: WordfinderView): TemplateResult {
  const isPuzzle = view.slots.length > 0;
  const quiet = (name: 'reset' | 'hint' | 'next' | 'finish', press: () => void): TemplateResult =>
    button(game.text(name), press, { kind: 'quiet' });
  const type = isPuzzle ? 'hint' : 'next';
  const finish = (): void => game.ui.windows.open('askToFinish');
  const takeBack = (): void => tiles.move({ type: 'take-back' });
  return html`<div class="actions live">
    <div class="row checking">
      ${tool(game.text('shuffle'), SHUFFLE, () => tiles.shuffle())}
      ${button(game.text('check'), () => tiles.check(), { kind: 'main' })}
      ${tool(game.text('takeBack'), ICONS.erase, takeBack, { repeats: true })}
    </div>
    <div class="row others">
      ${typing.render(game.text('typeHere'))} ${quiet('reset', () => tiles.move({ type: 'reset' }))}
      ${quiet(type, () => game.dispatch({ type }))} ${view.endsAt ? nothing : quiet('finish', finish)}
    </div>
  </div>`;
}

function clock(game: WordfinderContext, { endsAt }: WordfinderView): Content {
  if (!endsAt) return nothing;
  const left = game.timeLeft ?? endsAt;
  return html`<div
    class="clock ${left <= 10_000 ? 'urgent' : ''}"
    part="clock"
    role="timer"
    aria-label=${game.text('time')}
  >
    <b>${clockText(left)}</b><span class="meter"><i .style=${`transform:scaleX(${left / endsAt})`}></i></span>
  </div>`;
}

function standing(board: Board, view: WordfinderView): TemplateResult {
  const { game } = board;
  return html`<div class="gauges">
      ${clock(game, view)}
      <div class="scores figures" part="scores">
        ${figure(game.text('score'), view.score, 'score')} ${figure(game.text('words'), view.wordCount)}
        ${game.ui.bestFigure()}
      </div>
    </div>
    ${view.rank ? ladder(game, view.rank) : nothing} ${foundWords(game, view, board.lastTen)}`;
}

function playing(board: Board, view: WordfinderView): TemplateResult {
  const { game } = board;
  // The prompt is for someone's first word.
  const needsPrompt = board.tiles.tray.picked !== null && view.wordCount === 0;
  const prompt = needsPrompt ? html`<p class="prompt">${game.text('chooseHolder')}</p>` : nothing;

  /** A click on a control leaves focus in the typing field, so that Enter still checks the word. */
  function keepTyping(event: MouseEvent): void {
    const field = game.ui.root().activeElement;
    if (field?.matches('.typing input') && (event.target as Element).closest('button'))
      event.preventDefault();
  }

  return html`<div class="game" @mousedown=${keepTyping} .style=${`--letters:${view.rack.length}`}>
    <div class="standing">${game.cues.afterAnswer(() => standing(board, view))}</div>
    <div class="table">
      ${game.isCovered ? nothing : game.ui.noticePlace(prompt)} ${holders(board, view)} ${rack(board, view)}
      ${actions(board, view)}
    </div>
  </div>`;
}

function waiting(game: WordfinderContext): TemplateResult {
  return html`<div class="resting">
    <slot name="art">${logo(game)}</slot>
    <div class="card">
      <div class="opening">
        <div>
          <p class="tagline">${game.text('tagline')}</p>
          <p class="aim">${aim(game)}</p>
        </div>
        ${game.ui.bestFigure()} ${game.ui.startButtons(game.ui.settingButton('goal'))}
      </div>
    </div>
  </div>`;
}

export function stage(board: Board): TemplateResult {
  const { game } = board;
  const { view, outcome } = game;
  if (outcome) return results(game, outcome);
  if (!view) return waiting(game);
  // A pause must hide the rack from everyone, and not only from the eye.
  return game.status === 'paused' ? html`` : playing(board, view);
}
