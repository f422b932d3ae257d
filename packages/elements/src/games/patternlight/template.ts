import type { PatternLightView } from '@orbit-arcade/patternlight-core';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import type { Content } from '../../design/content.js';
import { figure } from '../../design/figure.js';
import { face, heart, padFace, PADS } from './art.js';
import {
  isFresh,
  phaseOf,
  praise,
  rightPadText,
  screenText,
  type Moment,
  type PatternLightContext,
} from './descriptions.js';

export const LESSON = { purpose: 'lesson', options: { regain: true } } as const;

const MOODS = {
  watching: 'watching',
  showing: 'watching',
  repeating: 'smiling',
  right: 'delighted',
  wrong: 'sorry',
  over: 'sorry',
} as const;

export interface Board {
  readonly game: PatternLightContext;
  /** The pad that glows because it was just pressed. */
  readonly pressed: number | null;
  readonly moment: Moment;
  readonly press: (pad: number) => void;
}

export function settings(game: PatternLightContext): Content {
  return [game.ui.allOptionRadios(), game.ui.preferenceRadios('steadyHands')];
}

function pads({ game, pressed, press }: Board, view: PatternLightView | null): Content {
  const lit = (game.status === 'paused' ? null : view?.lit) ?? pressed;
  return PADS.map(
    ({ colour, shape, path, keys }, pad) =>
      html`<button
        class="pad playable ${colour} ${lit === pad ? 'lit' : ''} ${view?.miss?.rightPad === pad ? 'was-right' : ''}"
        part="pad"
        data-repeats
        aria-label=${game.text('pad', { colour: game.text(colour), shape: game.text(shape), key: pad + 1 })}
        aria-keyshortcuts=${Array.from(keys).join(' ')}
        @click=${() => press(pad)}
      >
        ${padFace(path)}<kbd>${pad + 1}</kbd>
      </button>`,
  );
}

/** The way through the sequence. The line above it says the same in words. */
function dots({ phase, level, shown, repeated, miss }: PatternLightView): TemplateResult {
  // The level has already gone up when a turn is right.
  const count = phase === 'right' ? level - 1 : level;
  const done = phase === 'right' ? count : (miss?.place ?? Math.max(shown, repeated));
  const look = (place: number): string => (place === miss?.place ? 'missed' : place < done ? 'done' : '');
  return html`<div class="dots" .style=${`--count:${count}`}>
    ${Array.from({ length: count }, (_, place) => html`<i class=${look(place)}></i>`)}
  </div>`;
}

function ending(game: PatternLightContext, view: PatternLightView): Content {
  const { level } = view;
  const remembered = level > 1 ? game.text('longest', { level, count: level - 1 }) : '';
  const results = game.ui.results({
    headline: praise(game, level),
    detail: `${remembered} ${rightPadText(game, view)}`.trim(),
    scoreName: game.text('level'),
    again: game.text('startOver'),
    others: level < 3 ? game.ui.variationButton(game.text('tutorial'), LESSON) : nothing,
  });
  return [face(level > 1 ? 'delighted' : 'smiling'), results];
}

function screen({ game, moment }: Board, view: PatternLightView | null): Content {
  const phase = view && phaseOf(game, view);
  if (view && phase === 'over') return ending(game, view);
  const [headline, detail] = screenText(game, moment);
  const lines = html`${face(phase ? MOODS[phase] : 'smiling')}
    <h3>${headline}</h3>
    <p class="detail">${detail}</p>`;
  if (!view) return [lines, game.ui.startButtons(game.ui.variationButton(game.text('tutorial'), LESSON))];
  const off = view.reshowsLeft === 0 || view.phase !== 'repeating';
  function reshow(): void {
    if (!off) game.dispatch({ type: 'reshow' });
    game.ui.moveFocus();
  }
  const label = game.text(isFresh(game) ? 'newLightsLeft' : 'reshowsLeft', { count: view.reshowsLeft });
  const reshows = button(label, reshow, { kind: 'slim reshow live', off });
  return [lines, dots(view), game.isLesson ? nothing : reshows];
}

function gauges(
  game: PatternLightContext,
  { hearts, level }: Pick<PatternLightView, 'hearts' | 'level'>,
): TemplateResult {
  return html`<div class="gauges">
    ${figure(game.text('level'), level, 'level')}
    <div class="hearts" role="img" aria-label=${game.text('hearts', { count: hearts })}>
      ${[1, 2, 3].map((count) => heart(count <= hearts))}
    </div>
    ${game.ui.bestFigure()}
  </div>`;
}

export function stage(board: Board): TemplateResult {
  const { game } = board;
  // After a lesson the console is clear, whatever game ended before it.
  const view = board.moment === 'learned' ? null : game.view;
  const isOver = view && phaseOf(game, view) === 'over';
  return html`<div class="game ${isOver ? 'over' : ''}">
    <div class="console" part="console">
      <div class="head">
        <div class="screen" part="screen">${screen(board, view)}</div>
        ${isOver ? nothing : gauges(game, view ?? { hearts: 3, level: 1 })}
      </div>
      <div
        class="pads"
        role="group"
        tabindex="-1"
        ?data-focus=${game.status === 'playing'}
        aria-label=${game.text('pads')}
      >
        ${pads(board, view)}
      </div>
    </div>
  </div>`;
}
