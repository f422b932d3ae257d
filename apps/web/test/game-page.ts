// A device in miniature, which runs the site's real pages and games in happy-dom: one storage, one clock, one network,
// and any number of tabs. Each action returns once the pages have nothing left to do. There is no layout, and no real key.
import { deflateSync } from 'node:zlib';
import { Play, replay } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import * as words from '@orbit-arcade/words';
import * as definitions from '@orbit-arcade/words/definitions';
import * as database from 'fake-indexeddb';
import { GlobalWindow } from 'happy-dom';
import { expect, onTestFinished } from 'vitest';
import { runPage } from './page-bundle.js';
import { createClock } from './page-clock.js';
import { findAll, nameOf, textOf } from './page-reading.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const GAMES = ['spaceman', 'wordfinder', 'patternlight'];
const COLOURS = ['red', 'gold', 'green', 'cyan'];

/** What the home page's script needs of its markup. */
const HOME = `<a class="routine"></a><form class="code-form" hidden><input /></form><p class="code-status"></p>
  ${GAMES.map((game) => `<p data-today="${game}"></p>`).join('')}`;

/** What pages take from happy-dom. The rest is Node's, or is made here. */
const DOM_GLOBALS =
  `document customElements navigator matchMedia getComputedStyle addEventListener removeEventListener
  dispatchEvent Node Document ShadowRoot Element HTMLElement HTMLSlotElement HTMLInputElement HTMLSelectElement
  HTMLTextAreaElement HTMLButtonElement HTMLFormElement HTMLVideoElement HTMLAudioElement CSSStyleSheet Event CustomEvent KeyboardEvent EventTarget MutationObserver DOMParser
  FormData AbortController AbortSignal`.split(/\s+/);

export const pack = (value) => `1.${deflateSync(JSON.stringify(value)).toString('base64url')}`;

/** A friend's finished game of Spaceman, with this many misses in each word. */
export async function friendsGame(options, seed, misses, edition) {
  const play = new Play(await loadSpaceman({ edition }), options, seed);
  while (!play.outcome) {
    const { word } = play.state.entry;
    const wrong = [...'zqxjkvwyfb'].filter((letter) => !word.includes(letter)).slice(0, misses);
    for (const letter of [...wrong, ...new Set(word)]) play.dispatch({ type: 'guess', letter });
    play.dispatch({ type: 'next' });
  }
  return play.recording;
}

/** A device at noon on Saturday 13 March 2027. Its site is `arcade`, from `openArcade`, or else has no scoreboard. */
export function createDevice({ arcade = undefined, at = new Date(2027, 2, 13, 12) } = {}) {
  return new Device(arcade, at.getTime());
}

class Device {
  /** What `localStorage` holds. */
  storage = {};
  isStorageBlocked = false;
  isStorageFull = false;
  cannotLoadWords = false;
  /** The files that pages have saved. */
  downloads = [];
  /** Sees each call of the API, such as `PUT /tickets/1`, and may answer it in the server's place. */
  intercept = undefined;
  /** Each call of the API: its `route` and its `body`. */
  requests = [];
  userAgent = 'Mozilla/5.0 AppleWebKit/537.36 Chrome/130.0 Safari/537.36';
  hasAskedToPersist = false;
  tabs = new Set();
  faults = [];
  draws = 0;
  #work = new Set();
  #database = new database.IDBFactory();

  constructor(arcade, now) {
    this.arcade = arcade;
    this.url = arcade?.url ?? 'http://arcade.test/';
    this.clock = createClock(now);
    this.#setTime(now);
    onTestFinished(() => {
      for (const tab of this.tabs) tab.close();
      expect(this.faults, 'No page throws').toEqual([]);
    });
  }

  /** Opens a tab. One that `isDeaf` hears nothing of other tabs' writes, as if it had been frozen. */
  async open(path, { isDeaf = false, markup = '' } = {}) {
    const tab = new Tab(this, isDeaf, markup);
    this.tabs.add(tab);
    await tab.goto(path);
    return tab;
  }

  /** The data of the site's records whose names begin with `start`, by name. */
  records(start = '') {
    const prefix = 'orbit-arcade//';
    return Object.fromEntries(
      Object.entries(this.storage)
        .filter(([key]) => key.startsWith(prefix + start))
        .map(([key, text]) => [key.slice(prefix.length), JSON.parse(text).data]),
    );
  }

  /** Makes the calls whose routes match fail, as they do with no network. */
  cutOff(routes = /./) {
    this.intercept = (route) => (routes.test(route) ? Promise.reject(new TypeError('Offline')) : undefined);
  }

  /** Leaves the calls whose routes match unanswered. */
  stall(routes = /./) {
    this.intercept = (route) => (routes.test(route) ? new Promise(() => undefined) : undefined);
  }

  refuse(routes, status, reason) {
    this.intercept = (route) =>
      routes.test(route) ? Response.json({ error: { reason, message: '' } }, { status }) : undefined;
  }

  reconnect() {
    this.intercept = undefined;
  }

  /** Lets time pass, with every timer on time. */
  async wait(time) {
    const end = this.clock.now + time;
    while (this.clock.now < end) await this.sleep(Math.min(this.clock.nextAt(), end) - this.clock.now);
  }

  /** Lets time pass at one stroke, after which each timer that is late runs once. */
  sleep(time) {
    this.#setTime(this.clock.now + time);
    return this.settle();
  }

  async settle() {
    for (let quiet = 0; quiet < 2;) {
      await Promise.allSettled(this.#work);
      await new Promise((done) => setImmediate(done));
      quiet = this.clock.runOne() || this.#work.size > 0 ? 0 : quiet + 1;
    }
  }

  /** Has `settle` wait for a task. */
  track(task) {
    const work = Promise.allSettled([task]).then(() => this.#work.delete(work));
    this.#work.add(work);
    return task;
  }

  async fetch(url, request) {
    const [, path] = url.split('/api/v1');
    if (!path) return Response.json({ url: this.arcade?.url });
    const route = `${request.method} ${path}`;
    this.requests.push({ route, body: request.body && JSON.parse(request.body) });
    const ask = async () => {
      const response = await fetch(url, { ...request, signal: undefined });
      return new Response((await response.text()) || null, response);
    };
    return this.intercept?.(route) ?? this.track(ask());
  }

  /** The site closes its database after each use, so an open one is work under way. */
  openDatabase(...given) {
    const request = this.#database.open(...given);
    const closed = new Promise((done) => {
      request.addEventListener('error', done);
      request.addEventListener('success', () => {
        const close = request.result.close.bind(request.result);
        request.result.close = () => done(close());
      });
    });
    this.track(closed);
    return request;
  }

  #setTime(now) {
    this.clock.now = now;
    if (this.arcade) this.arcade.clock.now = now;
  }
}

/** A tab, and the person who plays in it. They know Spaceman's word only by replaying the recording. */
class Tab {
  /** The games' events, through every page that the tab has shown. */
  events = [];
  #entries = [];
  #page;
  #markup;

  constructor(device, isDeaf, markup) {
    this.device = device;
    this.isDeaf = isDeaf;
    this.#markup = markup;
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

  get game() {
    return this.window.document.querySelector(GAMES.map((game) => `${game}-game`).join());
  }

  get view() {
    return this.game.view;
  }

  get text() {
    return textOf(this.window.document.body);
  }

  /** The names of the buttons and links that can be pressed. */
  get controls() {
    return findAll(this.#top, 'button, a[href], summary').map(nameOf);
  }

  /** The headings on the game's stage. */
  get headings() {
    return this.all('[part=stage]').flatMap((stage) =>
      findAll(stage, 'h1, h2, h3, [role=heading]').map(textOf),
    );
  }

  all(selector) {
    return findAll(this.window.document.body, selector);
  }

  texts(selector) {
    return this.all(selector).map(textOf);
  }

  names(selector) {
    return this.all(selector).map(nameOf);
  }

  /** The details of the events of one name. */
  heard(name) {
    return this.events.filter((event) => event.name === name).map(({ detail }) => detail);
  }

  /** The last control with this name, since a window's controls come after those that it covers. */
  find(name, selector = 'button, a[href], summary', within = this.#top) {
    const controls = findAll(within, selector);
    const found = controls.findLast((each) => (name.test ? name.test(nameOf(each)) : name === nameOf(each)));
    if (!found || found.disabled) throw new Error(`No "${name}" among: ${controls.map(nameOf).join(' | ')}`);
    return found;
  }

  /** Presses a control, given it or its name, with a mouse. */
  async press(name) {
    const control = name.nodeType ? name : this.find(name);
    if (control.localName === 'a') return this.goto(control.getAttribute('href'));
    this.click(control);
    await this.device.settle();
  }

  /** A press, with no wait for what follows. */
  click(control, count = 1) {
    const click = { bubbles: true, composed: true, cancelable: true, detail: count };
    control.dispatchEvent(new this.window.MouseEvent('click', click));
  }

  async pressTwice(name) {
    const control = this.find(name);
    for (const count of [1, 2]) {
      this.click(control, count);
      await this.device.settle();
    }
  }

  field(label) {
    return this.find(label, 'input, textarea, select');
  }

  async fill(label, value) {
    const field = Object.assign(this.field(label), { value });
    for (const type of ['input', 'change'])
      field.dispatchEvent(new this.window.Event(type, { bubbles: true }));
    await this.device.settle();
  }

  async pickFile(label, content) {
    const field = this.field(label);
    const file = new File([await content.text()], 'file');
    file.text = () => this.device.track(content.text());
    Object.defineProperty(field, 'files', { value: [file], configurable: true });
    field.dispatchEvent(new this.window.Event('change', { bubbles: true }));
    await this.device.settle();
  }

  choose(group, label) {
    const legend = this.find(group, 'legend');
    return this.press(this.find(label, 'input', legend.parentElement));
  }

  /** Opens the game's Settings for one choice. */
  async setUp(group, label) {
    await this.press('Settings');
    await this.choose(group, label);
    await this.press('Close');
  }

  /** Sets the game's properties, as a host does. */
  set(properties) {
    Object.assign(this.game, properties);
    return this.device.settle();
  }

  /** Sends keys to the game, with no drawing in between: the letters of a string, or a list of keys' names. */
  async type(keys) {
    const { game } = this;
    for (const key of keys) {
      const press = { key, bubbles: true, composed: true, cancelable: true };
      game.dispatchEvent(new this.window.KeyboardEvent('keydown', press));
    }
    await this.device.settle();
  }

  async start(label = 'Start') {
    await this.press(label);
    expect(this.controls).toContain('Pause');
  }

  /** Quits a game that has something to lose, which asks first. */
  async quit() {
    await this.press('Quit');
    await this.press(this.find('Quit', 'button', this.all('[role=alertdialog]')[0]));
  }

  async word() {
    const { recording } = this.game;
    return replay(await loadSpaceman(recording), recording).value.state.entry.word;
  }

  async winWord() {
    await this.type(new Set(await this.word()));
  }

  async loseWord() {
    const word = await this.word();
    await this.type([...'zqxjkvwyfbghmp'].filter((letter) => !word.includes(letter)).slice(0, 5));
  }

  async loseEveryWord() {
    while (this.view.phase !== 'over')
      await (this.view.phase === 'decided' ? this.press('Next word') : this.loseWord());
  }

  async rackWords() {
    return (await words.loadLexicon(this.game.recording)).solve(this.view.rack.join(''), 'common');
  }

  submit(word) {
    return this.type([...word, 'Enter']);
  }

  /** Answers in Spaceman's spelling task, which has a field of its own. */
  async spell(word) {
    if (this.controls.includes('Cover it')) await this.press('Cover it');
    const [field] = findAll(this.game, 'input');
    await this.fill(nameOf(field), word);
    await this.press(/^Check/);
  }

  /** Waits for the player's turn at PatternLight, and gives the pads as they were announced. */
  async hear() {
    for (let waits = 0; this.view.phase !== 'repeating'; waits++) {
      expect(waits, 'The turn comes').toBeLessThan(30);
      await this.device.wait(900);
    }
    const names = this.said.toLowerCase().match(new RegExp(COLOURS.join('|'), 'g'));
    return names.map((name) => COLOURS.indexOf(name));
  }

  /** What the game last told a screen reader. */
  get said() {
    return this.game.shadowRoot.querySelector('p[aria-live]').textContent.trim();
  }

  async climb(levels) {
    for (let level = 0; level < levels; level++)
      await this.type((await this.hear()).map((pad) => `${pad + 1}`));
  }

  async miss() {
    await this.type(`${(((await this.hear())[0] + 1) % 4) + 1}`);
  }

  /** Makes a little progress. */
  async advance() {
    if (this.game.localName === 'spaceman-game') await this.type((await this.word())[0]);
    else if (this.game.localName === 'wordfinder-game') await this.submit((await this.rackWords())[0]);
    else await this.climb(1);
  }

  async finish() {
    for (let turns = 0; this.view.phase !== 'over'; turns++) {
      expect(turns, 'The game ends').toBeLessThan(30);
      if (this.game.localName === 'wordfinder-game') await this.device.sleep(10 * MINUTE);
      else if (this.game.localName === 'patternlight-game') await this.miss();
      else await (this.view.phase === 'decided' ? this.press('Next word') : this.winWord());
    }
  }

  /** Starts a game, and plays it to its end. */
  async play(label = 'Start') {
    await this.start(label);
    await this.finish();
  }

  /** Opens the result, and gives the message that challenges a friend. */
  async share() {
    await this.press(/^Share/);
    const { value } = this.field('Challenge a friend');
    await this.press('Close');
    return value;
  }

  /** A game's "Games played" figure on the progress page. */
  played(title) {
    const section = this.all('section').find(
      (each) => each.querySelector('h2')?.textContent.trim() === title,
    );
    return Number(section.querySelector('dd')?.textContent ?? 0);
  }

  /** Only a modal window's controls can be reached while it is open. */
  get #top() {
    const { body } = this.window.document;
    return [...body.querySelectorAll('dialog[open]')].at(-1) ?? body;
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
    this.#page.abort();
  }

  async #load() {
    this.#leave();
    this.#page = new AbortController();
    const { device, url } = this;
    const settings = { navigator: { userAgent: device.userAgent } };
    const window = (this.window = new GlobalWindow({ url: url.href, settings }));
    const { document } = window;
    document.documentElement.lang = 'en';
    document.head.innerHTML = `<meta name="site-root" content="${device.url}">`;
    document.body.innerHTML = `<main><div class="toast-row"></div>${url.pathname === '/' ? HOME : ''}</main>`;
    window.addEventListener('error', ({ error }) => device.faults.push(error));
    for (const name of ['start', 'move', 'end', 'quit', 'pause', 'sync', 'error', 'notice'])
      window.addEventListener(`game-${name}`, ({ detail }) => this.events.push({ name, detail }), true);
    fillGaps(window, device);

    const globals = this.#globals(window, this.#page.signal);
    const load =
      (loader) =>
      (...given) =>
        device.cannotLoadWords ? Promise.reject(new TypeError('Offline')) : device.track(loader(...given));
    const shared = {
      '@orbit-arcade/words': { ...words, ...mapLoaders(words, load) },
      '@orbit-arcade/words/definitions': { ...definitions, ...mapLoaders(definitions, load) },
    };
    await runPage(url.pathname, globals, (name) => shared[name]);
    if (this.#markup) document.body.innerHTML = this.#markup;
    window.dispatchEvent(new window.Event('load'));
  }

  #globals(window, signal) {
    const { device } = this;
    const entry = () => this.#entries.at(-1);
    const navigate = (path) => void device.track(this.#navigate(path));
    const never = new Promise(() => undefined);
    const made = {
      ...device.clock.globals(signal),
      ...Object.fromEntries(Object.entries(database).filter(([name]) => name.startsWith('IDB'))),
      indexedDB: { open: (...given) => device.openDatabase(...given) },
      localStorage: this.#storage(signal),
      fetch: (...given) => (signal.aborted ? never : device.fetch(...given)),
      // Packing a link goes through Node's thread pool.
      Response: class extends Response {
        arrayBuffer = () => device.track(super.arrayBuffer());
        json = () => device.track(super.json());
      },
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
        back: () => void device.track(this.#arriveFrom(this.#entries.pop().url)),
      },
      crypto: { getRandomValues: (values) => values.fill(++device.draws) },
      URL: class extends URL {
        static createObjectURL = (file) => `#${device.downloads.push(file)}`;
      },
      scrollTo: () => undefined,
      // Lit sets this on `globalThis`, and reads it by its bare name.
      litPropertyMetadata: new WeakMap(),
      BroadcastChannel: class {
        postMessage = () => undefined;
        close = () => undefined;
      },
      // The games learn of a paint from this.
      IntersectionObserver: class {
        constructor(painted) {
          this.observe = () => made.setTimeout(painted);
        }
        disconnect = () => undefined;
      },
    };
    const own = DOM_GLOBALS.map((name) => {
      const isMethod = /^[a-z]/.test(name) && typeof window[name] === 'function';
      return [name, isMethod ? window[name].bind(window) : window[name]];
    });
    return { ...Object.fromEntries(own), ...made, window, globalThis: window };
  }

  #storage(signal) {
    const { device } = this;
    function open() {
      if (device.isStorageBlocked) throw new DOMException('', 'SecurityError');
      return device.storage;
    }
    const write = (key, text) => {
      if (signal.aborted || open()[key] === text) return;
      // As in a real browser, a full storage still takes a write that needs no more room.
      if (device.isStorageFull && text?.length > (device.storage[key]?.length ?? 0))
        throw new DOMException('', 'QuotaExceededError');
      if (text === undefined) Reflect.deleteProperty(device.storage, key);
      else device.storage[key] = text;
      for (const { window } of [...device.tabs].filter((tab) => tab !== this && !tab.isDeaf)) {
        const tell = () => window.dispatchEvent(new window.StorageEvent('storage', { key }));
        device.track(new Promise((done) => setImmediate(done)).then(tell));
      }
    };
    const methods = {
      getItem: (key) => open()[key] ?? null,
      setItem: write,
      removeItem: (key) => write(key),
    };
    return new Proxy(device.storage, { get: (_, name) => methods[name] });
  }
}

function mapLoaders(module, wrap) {
  const loaders = Object.entries(module).filter(([name]) => /^(load|define$)/.test(name));
  return Object.fromEntries(loaders.map(([name, loader]) => [name, wrap(loader)]));
}

/** What happy-dom lacks. */
function fillGaps(window, device) {
  window.Element.prototype.animate = () => Object.assign(new EventTarget(), { cancel: () => undefined });
  const style = Object.getOwnPropertyDescriptor(window.SVGElement.prototype, 'style');
  style.set ??= function (text) {
    this.style.cssText = text;
  };
  Object.defineProperty(window.SVGElement.prototype, 'style', style);
  // Outside the games' shadow roots, every open dialog is modal.
  const { document } = window;
  const query = document.querySelector.bind(document);
  document.querySelector = (selector) => query(selector.replace(':modal', '[open]'));
  const persist = async () => (device.hasAskedToPersist = true);
  Object.defineProperty(window.navigator, 'storage', { value: { persist } });
}
