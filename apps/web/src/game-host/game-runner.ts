import { html, nothing, render } from 'lit';
import type { Listing } from '../games/listing/listing.js';
import { reopen } from '../lib/current-link.js';
import { listen } from '../lib/store.js';
import { openerOf } from '../pages/game-links.js';
import type { Link } from '../services/links/packing.js';
import { theme } from '../services/storage/theme.js';
import { text } from '../texts/index.js';
import { dismissAlerts } from '../ui/alerts.js';
import { deadEnd } from '../ui/error-page.js';
import { openSheet, type Sheet } from '../ui/sheet.js';
import { forwardKeys } from './forward-keys.js';
import { createGameElement, setUpGame, type GameElement } from './game-element.js';
import { takeOverNotices } from './notices.js';
import type { Stage, Way } from './play-context.js';
import { keepInHistory } from './save-result.js';
import { renderSlots } from './slots.js';

/** Most links open sooner than this many milliseconds, and need not say that they are loading. */
const PATIENCE = 500;

/** Runs the way of playing that one link asks for. It calls the way's hooks as the game's life goes on. */
export class Runner implements Stage {
  readonly listing: Listing;
  readonly game: GameElement;
  mode: string | undefined;
  readonly #main: HTMLElement;
  readonly #running = new AbortController();
  #way: Way | undefined;
  #news = '';
  #sheet: Sheet | undefined;
  #loadingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(listing: Listing, main: HTMLElement) {
    this.listing = listing;
    this.game = createGameElement(listing.id);
    this.#main = main;
  }

  get signal(): AbortSignal {
    return this.#running.signal;
  }

  get isCovered(): boolean {
    return this.#sheet?.element.open ?? false;
  }

  async run({ kind, value }: Link): Promise<void> {
    const loading = html`<p class="dead-end" role="status">${text.controls.loading}</p>`;
    this.#loadingTimer = setTimeout(() => this.show(loading), PATIENCE);
    try {
      const open = await openerOf(kind);
      const way = await open(this, value);
      if (!this.signal.aborted) await this.#apply(way);
    } catch (error) {
      this.show(deadEnd(error, reopen));
    }
  }

  /** The pause saves the game, and may even end it, so the hooks still hear that. The way is asked nothing more. */
  stop(): void {
    this.#way = undefined;
    this.game.pause();
    this.show(nothing);
    dismissAlerts();
    this.#running.abort();
  }

  show(content: unknown): void {
    clearTimeout(this.#loadingTimer);
    if (!this.signal.aborted) render(content, this.#main);
  }

  tell(news: string): void {
    this.#news = news;
    this.#refresh();
  }

  openSheet(title: string, content: unknown): Sheet {
    this.game.pause();
    this.#sheet = openSheet(title, content, this.signal);
    void this.#sheet.closed.then(() => this.#refresh());
    return this.#sheet;
  }

  async #apply(way: Way): Promise<void> {
    const { game, signal } = this;
    this.#way = way;
    setUpGame(game, way.setUp ?? {});
    this.#connectHooks(way);
    takeOverNotices(this);
    forwardKeys(this);
    for (const source of [theme, ...(way.follows ?? [])]) listen(source, () => this.#refresh(), signal);
    this.#refresh();

    game.hidden = !!way.prepare;
    this.show([game, way.replayControls]);
    await way.prepare?.();
    game.hidden = false;
    this.#refresh();
  }

  #connectHooks(way: Way): void {
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      hook: (event: HTMLElementEventMap[Name]) => void,
    ): void => {
      const listener = (event: HTMLElementEventMap[Name]): void => {
        hook(event);
        this.#refresh();
      };
      this.game.addEventListener(name, listener, { signal: this.signal });
    };

    on('game-ready', ({ detail }) => {
      this.mode = detail.mode;
      way.onReady?.();
    });
    on('game-start', () => {
      this.#news = '';
      way.onStart?.();
    });
    this.game.addEventListener('game-move', ({ detail }) => way.onMove?.(detail), { signal: this.signal });
    on('game-sync', () => {
      this.#news = '';
      way.onSync?.();
    });
    on('game-pause', () => way.onPause?.());
    on('game-quit', () => {
      this.#news = '';
      way.onQuit?.();
    });
    on('game-end', ({ detail }) => {
      // The kind is asked for first, since the hook may settle a first try.
      if (way.kind) keepInHistory(detail, way.kind(detail));
      way.onEnd?.(detail);
    });
  }

  /** Brings the element and the site's controls in it into line with what the way now says. */
  #refresh(): void {
    const way = this.#way;
    if (!way || this.signal.aborted) return;
    const redirect = this.mode === undefined ? undefined : way.redirect?.();
    if (redirect !== undefined) return reopen(redirect);

    const quitWarning = way.quitWarning?.();
    this.game.practice = way.isPractice?.() ?? false;
    this.game.messages = quitWarning ? { quitWarning } : undefined;
    this.game.theme = theme.value;
    render(renderSlots(this, way, this.#news), this.game);
  }
}
