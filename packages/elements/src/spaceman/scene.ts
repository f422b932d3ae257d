import { html, render, type ReactiveController, type TemplateResult } from 'lit';
import { nextPaint } from '../shell/next-paint.js';
import { launchSite } from './art.js';
import type { Controller } from './speech.js';

/** Draws the launch site one frame after the board. It is the costlier half, and the answer to a key comes first. */
export class Scene implements ReactiveController {
  readonly #game: Controller;

  constructor(game: Controller) {
    this.#game = game;
    game.host.addController(this);
  }

  /** The place that it draws in. */
  render(): TemplateResult {
    return html`<div class="sky"></div>`;
  }

  hostUpdated(): void {
    const sky = this.#game.host.renderRoot.querySelector<HTMLElement>('.sky');
    if (sky) void nextPaint(sky).then(() => render(launchSite(this.#game.view), sky));
  }
}
