import type { PatternLightOutcome, PatternLightView } from '@orbit-arcade/patternlight-core';
import { html, nothing, type TemplateResult } from 'lit';
import { button, figure, type Content } from '../../host/index.js';
import { face, heart, padFace, PADS, type Pad } from './art.js';
import {
  isFresh,
  levelPassed,
  missText,
  padsOfMiss,
  phaseOf,
  praise,
  screenText,
  turnsText,
  type Moment,
  type PatternLightContext,
} from './descriptions.js';

export const LESSON = { purpose: 'lesson', options: { regain: true, goal: 'climb' } } as const;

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
  /** Given while a miss waits for the player. */
  readonly goOn: (() => void) | undefined;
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
function dots(game: PatternLightContext, { phase, shown, repeated, miss }: PatternLightView): TemplateResult {
  // The level has already moved when a turn has its verdict.
  const count = game.current?.state.pads.length ?? 0;
  const done = phase === 'right' ? count : (miss?.place ?? Math.max(shown, repeated));
  const look = (place: number): string => (place === miss?.place ? 'missed' : place < done ? 'done' : '');
  return html`<div class="dots" .style=${`--count:${count}`}>
    ${Array.from({ length: count }, (_, place) => html`<i class=${look(place)}></i>`)}
  </div>`;
}

/** What was pressed, beside what was right. The console's summary says the same in words. */
function comparison(game: PatternLightContext): Content {
  const sample = ({ colour, path }: Pad, place: number): TemplateResult =>
    html`<span class="example"
      ><small>${game.text(place ? 'wasRight' : 'youPressed')}</small
      ><span class="pad ${colour}">${padFace(path)}</span><b>${game.text(colour)}</b></span
    >`;
  const pads = padsOfMiss(game);
  return pads ? html`<div class="comparison">${pads.map(sample)}</div>` : nothing;
}

function ending(game: PatternLightContext, outcome: PatternLightOutcome): Content {
  const level = outcome.score;
  const count = levelPassed(game, outcome);
  const results = game.ui.results({
    headline: praise(game, level),
    detail: `${count > 0 ? game.text('longest', { count, level }) : ''} ${missText(game)}`.trim(),
    scoreName: game.text('level'),
    again: game.text('startOver'),
    others: level < 3 ? game.ui.variationButton(game.text('tutorial'), LESSON) : nothing,
  });
  return [face(level > 1 ? 'delighted' : 'smiling'), results];
}

function screen({ game, moment, goOn }: Board, view: PatternLightView | null): Content {
  const phase = view && phaseOf(game, view);
  if (game.outcome && phase === 'over') return ending(game, game.outcome);
  const [headline, detail] = screenText(game, moment);
  if (view && phase === 'wrong')
    return [
      html`<h3>${headline}</h3>`,
      comparison(game),
      dots(game, view),
      goOn ? button(game.text('goOn'), goOn, { kind: 'main slim reshow live', focus: true }) : nothing,
    ];
  const lines = html`${face(phase ? MOODS[phase] : 'smiling')}
    <h3>${headline}</h3>
    <p class="detail">${detail}</p>`;
  if (!view)
    return [
      lines,
      game.ui.startButtons([
        game.ui.variationButton(game.text('tutorial'), LESSON),
        game.ui.settingButton('goal'),
      ]),
    ];
  const off = view.reshowsLeft === 0 || view.phase !== 'repeating';
  function reshow(): void {
    if (!off) game.dispatch({ type: 'reshow' });
    game.ui.moveFocus();
  }
  const label = game.text(isFresh(game) ? 'newLightsLeft' : 'reshowsLeft', { count: view.reshowsLeft });
  const reshows = button(label, reshow, { kind: 'slim reshow live', off });
  return [lines, dots(game, view), game.isLesson ? nothing : reshows];
}

function gauges(game: PatternLightContext, view: PatternLightView | null): TemplateResult {
  const { hearts = 3, level = 1 } = view ?? {};
  const lives = html`<div class="hearts" role="img" aria-label=${game.text('hearts', { count: hearts })}>
    ${[1, 2, 3].map((count) => heart(count <= hearts))}
  </div>`;
  const turns = html`<span>${view ? turnsText(game, view) : game.text('train')}</span>`;
  return html`<div class="gauges">
    ${view || !game.options?.goal ? figure(game.text('level'), level, 'level') : nothing}
    ${game.options?.goal ? turns : lives} ${game.ui.bestFigure()}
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
        ${isOver ? nothing : gauges(game, view)}
      </div>
      <div
        class="pads"
        role="group"
        tabindex="-1"
        ?data-focus=${game.status === 'playing' && !board.goOn}
        aria-label=${game.text('pads')}
      >
        ${pads(board, view)}
      </div>
    </div>
  </div>`;
}
