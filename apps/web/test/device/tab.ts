// A browser's tab: its history, and the loading and leaving of its pages.
import { loadPage } from './page-bundle.js';
import { pageGlobals } from './page-globals.js';
import { createWindow } from './page-window.js';
import { wordModules } from './word-modules.js';

const GAME_EVENTS = ['start', 'move', 'end', 'quit', 'pause', 'sync', 'error', 'notice'];

export class Tab {
  /** The games' events, through every page that the tab has shown. */
  events = [];
  /** What `sessionStorage` holds. */
  session = {};
  #entries = [];
  #page;
  #options;

  /**
   * - `isDeaf`: it hears nothing of other tabs' writes, as if it had been frozen.
   * - `markup`: the body of `host/`, which is someone else's page with the games' scripts.
   * - `html`: the content of a game's file, to be opened as `spaceman.html` or the like.
   * - `hasBlankGames`: the games' elements draw nothing, which saves time where they are only a preview.
   * - `prepare`: is given each page's globals, and may change them, before its script runs.
   */
  constructor(device, options) {
    this.device = device;
    this.isDeaf = options.isDeaf;
    this.#options = options;
  }

  get url() {
    return this.#entries.at(-1).url;
  }

  /** Follows a link. One that differs only in its fragment loads nothing. */
  async goto(path) {
    await this.#navigate(path);
    await this.device.settle();
  }

  async back() {
    await this.#arriveFrom(this.#entries.pop().url);
    await this.device.settle();
  }

  async reload() {
    await this.#load();
    await this.device.settle();
  }

  close() {
    this.#leave();
    this.device.tabs.delete(this);
  }

  async hide() {
    this.#hide();
    await this.device.settle();
  }

  async comeOnline() {
    this.device.reconnect();
    this.window.dispatchEvent(new this.window.Event('online'));
    await this.device.settle();
  }

  #navigate(path) {
    const from = this.#entries.at(-1)?.url;
    const url = new URL(path, path.startsWith('#') ? from : this.device.url);
    if (url.href === from?.href) this.#entries.pop();
    this.#entries.push({ url, state: null });
    return this.#arriveFrom(from);
  }

  async #arriveFrom(from) {
    if (from?.pathname !== this.url.pathname || !(from.hash || this.url.hash)) return this.#load();
    const types = from.hash === this.url.hash ? ['popstate'] : ['popstate', 'hashchange'];
    await new Promise((done) => setImmediate(done));
    for (const type of types) this.window.dispatchEvent(new this.window.Event(type));
  }

  #hide() {
    const { document, Event } = this.window;
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }

  #leave() {
    if (!this.#page) return;
    this.#hide();
    this.window.dispatchEvent(new this.window.Event('pagehide'));
    this.#page.abort();
  }

  async #load() {
    this.#leave();
    this.#page = new AbortController();
    const { device, url } = this;
    const { markup, html, hasBlankGames, prepare } = this.#options;
    const page = loadPage(url.pathname);
    const window = (this.window = createWindow(device, url, html ?? page.html, hasBlankGames));
    for (const name of GAME_EVENTS)
      window.addEventListener(`game-${name}`, ({ detail }) => this.events.push({ name, detail }), true);

    const globals = { ...pageGlobals(this, this.#page.signal), ...this.#navigationGlobals() };
    prepare?.(globals);
    await page.run(globals, wordModules(device));
    if (markup) window.document.body.innerHTML = markup;
    window.dispatchEvent(new window.Event('load'));
  }

  #navigationGlobals() {
    const { device } = this;
    const entry = () => this.#entries.at(-1);
    const navigate = (path) => void device.track(this.#navigate(path));
    return {
      location: new Proxy(
        { assign: navigate, reload: () => void device.track(this.#load()) },
        {
          get: (own, name) => own[name] ?? entry().url[name],
          set: (_, name, hash) => name === 'hash' && !navigate(hash),
        },
      ),
      history: {
        get state() {
          return entry().state;
        },
        replaceState: (state, _, url = '') =>
          Object.assign(entry(), { state }, url && { url: new URL(url, entry().url) }),
        pushState: (state) => void this.#entries.push({ ...entry(), state }),
        back: () => void device.track(this.#arriveFrom(this.#entries.pop().url)),
      },
    };
  }
}
