import { html, nothing, type TemplateResult } from 'lit';
import { whileBusy } from '../input/presses.js';
import type { Variation } from '../life/life.js';
import type { GameController } from './controller.js';

export type Content = TemplateResult | string | typeof nothing | readonly Content[];

/** Draws a path on a 24 × 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

interface ButtonLook {
  /** `main` stands out. `starts` begins a game or goes on with it. `live` is hidden in a replay. */
  readonly kind?: string;
  /** Whether focus comes here when it has to move. */
  readonly focus?: boolean;
  /** A button that is off stays focusable, so that focus is not lost when it goes off. */
  readonly off?: boolean;
}

export function button(
  label: string,
  press: (event: Event) => unknown,
  { kind = '', focus = false, off = false }: ButtonLook = {},
): TemplateResult {
  return html`<button
    part="button"
    class="button ${kind}"
    ?data-focus=${focus}
    aria-disabled=${off}
    @click=${press}
  >
    ${label}
  </button>`;
}

/** A button that is busy until its task is done. A task that fails has already said why in the box. */
export function waitingButton(
  label: string,
  task: () => Promise<unknown>,
  look?: ButtonLook,
): TemplateResult {
  const press = (event: Event): unknown =>
    whileBusy(event.currentTarget as Element, task).catch(() => undefined);
  return button(label, press, look);
}

export function startButton(game: GameController, label = game.text('start'), focus = true): TemplateResult {
  return waitingButton(label, () => game.start(), { kind: 'main starts live', focus });
}

/** Starts a lesson, or a game of practice. */
export function variationButton(game: GameController, label: string, variation: Variation): TemplateResult {
  return waitingButton(label, () => game.start(variation), { kind: 'live' });
}

export function quitButton(game: GameController): TemplateResult {
  return button(game.text('quit'), () => game.windows.askToQuit(), { kind: 'live' });
}

export function figure(label: string, value: Content | number): TemplateResult {
  return html`<p class="figure"><span>${label}</span> <b>${value}</b></p>`;
}

export function bestFigure(game: GameController, label = game.text('best')): Content {
  const { best } = game;
  return best === null ? nothing : figure(label, best);
}
