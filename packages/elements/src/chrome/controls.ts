import { html, nothing, type TemplateResult } from 'lit';
import { whileBusy } from '../input/presses.js';
import type { Variation } from '../lifecycle/state.js';
import type { ChromeGame } from './chrome-game.js';

export type Content = TemplateResult | string | typeof nothing | readonly Content[];

/** Draws a path on a 24 × 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

interface ButtonLook {
  /** `main` stands out, and `quiet` stands back. `starts` begins a game or goes on with it. `live` is hidden in a replay. */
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

/** A button with a picture, and its name for a tooltip. */
export function tool(
  label: string,
  path: string,
  press: () => void,
  { kind = '', pressed, repeats = false }: { kind?: string; pressed?: boolean; repeats?: boolean } = {},
): TemplateResult {
  return html`<button
    class="tool ${kind}"
    aria-label=${label}
    title=${label}
    aria-pressed=${pressed ?? nothing}
    ?data-repeats=${repeats}
    @click=${press}
  >
    ${icon(path)}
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

export function startButton(game: ChromeGame, label = game.text('start'), focus = true): TemplateResult {
  return waitingButton(label, () => game.start(), { kind: 'main starts live', focus });
}

/** Starts a lesson, or a game of practice. */
export function variationButton(game: ChromeGame, label: string, variation: Variation): TemplateResult {
  return waitingButton(label, () => game.start(variation), { kind: 'live' });
}

export function quitButton(game: ChromeGame, kind = ''): TemplateResult {
  return button(game.text('quit'), () => game.windows.askToQuit(), { kind });
}

/** A label and its value. A cue can count up the figure that is named `score`. */
export function figure(label: string, value: Content | number, name = ''): TemplateResult {
  return html`<p class="figure ${name}"><span>${label}</span> <b class="counter">${value}</b></p>`;
}

/** Nothing, until there is a best to beat. */
export function bestFigure(game: ChromeGame): Content {
  const { best } = game;
  return best ? figure(game.text('best'), best) : nothing;
}

/** The start screen's buttons, and the host's own. */
export function startButtons(game: ChromeGame, others: Content = nothing): TemplateResult {
  // How to play has the slot while it is open.
  const hostsOwn = game.windows.name ? nothing : html`<slot name="before"></slot>`;
  // After a lesson, the host's next step from the game before it still holds.
  const hostsNext = game.outcome ? html`<slot name="next"></slot>` : nothing;
  return html`<div class="steps">${startButton(game)}${others}${hostsOwn}${hostsNext}</div>`;
}

/** Minutes and seconds, rounded up, so that 0:00 shows only when time is up. */
export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
