import { html, nothing, type TemplateResult } from 'lit';
import {
  bestFigure,
  figure,
  quitButton,
  startButton,
  variationButton,
  type Content,
} from '../shell/controls.js';
import { allOptionRadios, preferenceRadios } from '../shell/settings.js';
import { drawing, heart, PADS } from './art.js';
import { screenText, type Controller } from './speech.js';

export interface Board {
  readonly game: Controller;
  /** The pad that glows because it was just pressed. */
  readonly pressed: number | null;
  readonly hasLearned: boolean;
  readonly press: (pad: number) => void;
}

export function settings(game: Controller): Content {
  return [allOptionRadios(game), preferenceRadios(game, 'steadyHands')];
}

function pads({ game, pressed, press }: Board): Content {
  const { view } = game;
  const lit = (game.isPaused ? null : view?.lit) ?? pressed;
  return PADS.map(
    ({ colour, shape, path, keys }, pad) =>
      html`<button
        class="pad playable ${colour} ${lit === pad ? 'lit' : ''}"
        part="pad"
        data-repeats
        aria-label=${game.text('pad', { colour: game.text(colour), shape: game.text(shape), key: pad + 1 })}
        aria-keyshortcuts=${Array.from(keys).join(' ')}
        @click=${() => press(pad)}
      >
        ${drawing(path, 'shape')}<kbd>${pad + 1}</kbd>
      </button>`,
  );
}

export function stage(board: Board): TemplateResult {
  const { game } = board;
  // After a lesson the console is clear, whatever game ended before it.
  const view = board.hasLearned ? null : game.view;
  const hearts = view?.hearts ?? 3;
  const [headline, detail] = screenText(game, board.hasLearned);
  const buttons = game.isUnderWay
    ? quitButton(game)
    : [
        variationButton(game, game.text('tutorial'), { purpose: 'lesson', options: { regain: true } }),
        startButton(game, game.text(view ? 'startOver' : 'start')),
      ];

  return html`<div class="game">
    <div class="console" part="console">
      <div class="head">
        <div class="screen ${view?.phase}" part="screen">
          <h3>${headline}</h3>
          <p>${detail}</p>
          <div class="row">${game.options ? buttons : nothing}</div>
        </div>
        <div class="gauges">
          ${figure(game.text('level'), view?.level ?? '–')}
          <div class="hearts" role="img" aria-label=${game.text('hearts', { count: hearts })}>
            ${[1, 2, 3].map((count) => heart(count <= hearts))}
          </div>
          ${bestFigure(game)}
        </div>
      </div>
      <div
        class="pads"
        role="group"
        tabindex="-1"
        ?data-focus=${game.isRunning}
        aria-label=${game.text('pads')}
      >
        ${pads(board)}
      </div>
    </div>
  </div>`;
}
