import type { GameEventMap } from '@orbit-arcade/elements/spaceman';
import { html, type TemplateResult } from 'lit';
import { Panel } from '../../ui/panel.js';
import { playgroundText } from './messages/index.js';

/** They are keys, so that the compiler asks for every one. */
const EVENTS = Object.keys({
  'game-ready': true,
  'game-start': true,
  'game-move': true,
  'game-pause': true,
  'game-end': true,
  'game-quit': true,
  'game-sync': true,
  'game-error': true,
  'game-notice': true,
} satisfies Record<keyof GameEventMap, true>) as (keyof GameEventMap)[];

const MOST_EVENTS = 30;
const LONGEST_DETAIL = 400;

/** The latest events of a game, newest first, as its host would get them. */
export class EventLog extends Panel {
  #heard: { readonly name: string; readonly detail: string }[] = [];
  #following = new AbortController();

  follow(game: HTMLElement): void {
    this.#following.abort();
    this.#following = new AbortController();
    this.#heard = [];
    for (const name of EVENTS)
      game.addEventListener(name, ({ detail }) => this.#hear(name, detail), {
        signal: this.#following.signal,
      });
    this.requestUpdate();
  }

  #hear(name: string, whole: unknown): void {
    const json = JSON.stringify(whole);
    const detail = json.length > LONGEST_DETAIL ? `${json.slice(0, LONGEST_DETAIL)}…` : json;
    this.#heard = [{ name, detail }, ...this.#heard].slice(0, MOST_EVENTS);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const lines = this.#heard.map(
      ({ name, detail }) =>
        html`<li>
          <code><b>${name}</b> ${detail}</code>
        </li>`,
    );
    return html`<h2>${playgroundText.events}</h2>
      <ul class="events" tabindex="0" aria-label=${playgroundText.events}>
        ${lines}
      </ul>`;
  }
}

customElements.define('event-log', EventLog);
