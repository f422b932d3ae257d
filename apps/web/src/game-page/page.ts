import { html, nothing, render, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import type { GameElement } from '../game-element.js';
import type { Listing } from '../games.js';
import { icon, type IconName } from '../ui/icons.js';
import { openSheet, type Sheet } from '../ui/sheet.js';

interface Tool {
  readonly label: string;
  readonly open: () => unknown;
}

/** A game's page: its element, and the bar above it that each way of playing fills in. */
export class GamePage {
  readonly listing: Listing;
  readonly element: GameElement;
  /** Extra items for the menu. */
  readonly menu: TemplateResult[] = [];
  /** The next game's mode, once the element is ready. */
  mode: string | undefined;
  readonly #bar: HTMLElement;
  readonly #tools = new Map<IconName, Tool | undefined>([
    ['share', undefined],
    ['board', undefined],
  ]);
  #heading: unknown = '';
  #action: unknown;
  #news = '';

  constructor(listing: Listing, element: GameElement, bar: HTMLElement) {
    this.listing = listing;
    this.element = element;
    this.#bar = bar;
    element.addEventListener('game-ready', ({ detail }) => (this.mode = detail.mode));
    element.addEventListener('game-start', () => this.tell(''));
    this.setTool('menu', { label: 'Menu', open: () => this.#openMenu() });
  }

  /** What the bar says when there is no news. */
  setHeading(heading: unknown): void {
    this.#heading = heading;
    this.#draw();
  }

  /** A control that stays in the bar. */
  setAction(action: unknown): void {
    this.#action = action;
    this.#draw();
  }

  /** News about this game. It stays until the next one starts. */
  tell(news: string): void {
    this.#news = news;
    this.#draw();
  }

  setTool(name: IconName, tool: Tool | undefined): void {
    this.#tools.set(name, tool);
    this.#draw();
  }

  openSheet(title: string, content: unknown): Sheet {
    this.element.pause();
    return openSheet(title, content);
  }

  #openMenu(): void {
    const { id } = this.listing;
    const links = [
      [`${id}/`, 'Free play'],
      [`${id}/#daily`, 'Daily puzzle'],
      ['progress/', 'Progress and replays'],
      ['make/', 'Make your own'],
    ];
    const items = links.map(
      ([path, label]) =>
        html`<a class="button" href=${siteUrl(path)} @click=${() => sheet.close()}>${label}</a>`,
    );
    const sheet = this.openSheet('Menu', [...items, ...this.menu]);
  }

  #draw(): void {
    const tools = [...this.#tools].map(([name, tool]) =>
      tool
        ? html`<button class="tool ${name}" aria-label=${tool.label} title=${tool.label} @click=${tool.open}>
            ${icon(name)}
          </button>`
        : nothing,
    );
    render(
      html`<p class="status">
          <span role="status">${this.#news}</span>${this.#news ? nothing : this.#heading}
        </p>
        ${this.#action}${tools}`,
      this.#bar,
    );
  }
}
