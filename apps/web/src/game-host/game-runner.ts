import { html, nothing, render } from 'lit';
import type { Listing } from '../games/contract/listing.js';
import { reopen } from '../lib/current-link.js';
import { subscribeUntil } from '../lib/store.js';
import { theme } from '../services/storage/theme.js';
import { dismissAlerts } from '../ui/alerts.js';
import { errorPage } from '../ui/error-page.js';
import { controlsText } from '../ui/messages/index.js';
import { openSheet, type Sheet } from '../ui/sheet.js';
import { forwardKeys } from './forward-keys.js';
import { createGameElement, setUpGame, type GameElement } from './game-element.js';
import { takeOverNotices } from './notices.js';
import type { GamePage, PlayContext } from './play-context.js';
import { saveToHistory } from './save-result.js';
import { renderSlots } from './slots.js';

/** Most links open sooner than this many milliseconds, and need not say that they are loading. */
const LOADING_DELAY = 500;

/** Runs the game that one link asks for. It calls the `PlayContext`'s hooks as the game's life goes on. */
export class GameRunner implements GamePage {
  readonly listing: Listing;
  readonly game: GameElement;
  mode: string | undefined;
  readonly #main: HTMLElement;
  readonly #running = new AbortController();
  #context: PlayContext | undefined;
  #status = '';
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

  async run(open: (page: GamePage) => Promise<PlayContext>): Promise<void> {
    const loading = html`<p class="error-page" role="status">${controlsText.loading}</p>`;
    this.#loadingTimer = setTimeout(() => this.show(loading), LOADING_DELAY);
    try {
      const context = await open(this);
      if (!this.signal.aborted) await this.#apply(context);
    } catch (error) {
      this.show(errorPage(error, reopen));
    }
  }

  /** The pause saves the game, and may even end it, so the hooks still hear that. The context is asked nothing more. */
  stop(): void {
    this.#context = undefined;
    this.game.pause();
    this.show(nothing);
    dismissAlerts();
    this.#running.abort();
  }

  show(content: unknown): void {
    clearTimeout(this.#loadingTimer);
    if (!this.signal.aborted) render(content, this.#main);
  }

  showStatus(status: string): void {
    this.#status = status;
    this.#refresh();
  }

  openSheet(title: string, content: unknown): Sheet {
    this.game.pause();
    this.#sheet = openSheet(title, content, this.signal);
    void this.#sheet.closed.then(() => this.#refresh());
    return this.#sheet;
  }

  async #apply(context: PlayContext): Promise<void> {
    const { game, signal } = this;
    this.#context = context;
    setUpGame(game, context.setUp ?? {});
    this.#connectHooks(context);
    takeOverNotices(this);
    forwardKeys(this);
    for (const source of [theme, ...(context.follows ?? [])])
      subscribeUntil(source, () => this.#refresh(), signal);
    this.#refresh();

    game.hidden = !!context.prepare;
    this.show([game, context.replayControls, context.ghost]);
    await context.prepare?.();
    game.hidden = false;
    this.#refresh();
  }

  #connectHooks(context: PlayContext): void {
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
      context.onReady?.();
    });
    on('game-start', () => {
      this.#status = '';
      context.onStart?.();
    });
    this.game.addEventListener('game-move', ({ detail }) => context.onMove?.(detail), {
      signal: this.signal,
    });
    on('game-sync', () => {
      this.#status = '';
      context.onSync?.();
    });
    on('game-pause', () => context.onPause?.());
    on('game-quit', () => {
      this.#status = '';
      context.onQuit?.();
    });
    on('game-end', ({ detail }) => {
      // The kind is asked for first, since the hook may settle a first try.
      if (context.kind) saveToHistory(detail, context.kind(detail), context.profile);
      context.onEnd?.(detail);
    });
  }

  /** Brings the element and the site's controls in it into line with what the context now says. */
  #refresh(): void {
    const context = this.#context;
    if (!context || this.signal.aborted) return;
    const redirect = this.mode === undefined ? undefined : context.redirect?.();
    if (redirect !== undefined) return reopen(redirect);

    const quitWarning = context.quitWarning?.();
    this.game.practice = context.isPractice?.() ?? false;
    this.game.messages = quitWarning ? { quitWarning } : undefined;
    this.game.theme = theme.value;
    render(renderSlots(this, context, this.#status), this.game);
  }
}
