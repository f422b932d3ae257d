import { html, nothing, type TemplateResult } from 'lit';
import { button, type ButtonLook } from '../design/button.js';
import type { Content } from '../design/content.js';
import { figure } from '../design/figure.js';
import { whileBusy } from '../input/presses.js';
import type { Variation } from '../lifecycle/state.js';
import type { ChromeGame } from './chrome-game.js';

/** A button that is busy until its task is done. */
export function waitingButton(
  label: string,
  task: () => Promise<unknown>,
  look?: ButtonLook,
): TemplateResult {
  const press = (event: Event): unknown => whileBusy(event.currentTarget as Element, task);
  return button(label, press, look);
}

/** A game that cannot be loaded has already said why in the box. Any other error is a fault in its rules. */
export async function begin(game: ChromeGame, variation?: Variation): Promise<void> {
  await game.start(variation).catch((error: unknown) => {
    if (game.status !== 'failed') throw error;
  });
}

export function startButton(game: ChromeGame, label = game.text('start'), focus = true): TemplateResult {
  return waitingButton(label, () => begin(game), { kind: 'main starts live', focus });
}

/** Starts a lesson, or a game of practice. */
export function variationButton(game: ChromeGame, label: string, variation: Variation): TemplateResult {
  return waitingButton(label, () => begin(game, variation), { kind: 'quiet live' });
}

export function quitButton(game: ChromeGame, kind = ''): TemplateResult {
  return button(game.text('quit'), () => game.windows.askToQuit(), { kind });
}

/** Nothing, until there is a best to beat. */
export function bestFigure(game: ChromeGame): Content {
  const { best } = game;
  return best ? figure(game.text('best'), best) : nothing;
}

/** The start screen's buttons, and the host's own. */
export function startButtons(game: ChromeGame, others: Content = nothing): TemplateResult {
  // How to play has these while it is open.
  const hostsOwn = game.windows.name ? nothing : html`${game.daily?.opening()}<slot name="before"></slot>`;
  // After a lesson, the host's next step from the game before it still holds.
  const hostsNext = game.outcome ? html`<slot name="next"></slot>` : nothing;
  return html`<div class="steps">${startButton(game)}${others}${hostsOwn}${hostsNext}</div>`;
}

/** Minutes and seconds, rounded up, so that 0:00 shows only when time is up. */
export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
