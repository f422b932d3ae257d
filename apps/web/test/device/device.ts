// A device in miniature, which runs the site's real pages and games in happy-dom: one storage, one clock, one network,
// and any number of tabs. Each action returns once the pages have nothing left to do. There is no layout, and no real key.
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { expect, onTestFinished } from 'vitest';
import { createClock } from './clock.js';
import { Player } from './player.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The parts of a game's HTML file come from the last build. */
const BUILT_SITE = new URL('../../dist/', import.meta.url);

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
  /** While this is a promise, no words load until it resolves. */
  wordsHeldUntil = undefined;
  /** The language of each voice, by its name. Without this, the device cannot speak. */
  voices = undefined;
  /** What the voices have been asked to say, such as `Anna: Mond`. */
  spoken = [];
  /** The files that pages have saved, each with its name. */
  downloads = [];
  /** Sees each call of the API, such as `PUT /tickets/1`, or for a part of a game's file, and may answer it in the server's place. */
  intercept = undefined;
  /** Each call of the API: its `route` and its `body`. */
  requests = [];
  userAgent = 'Mozilla/5.0 AppleWebKit/537.36 Chrome/130.0 Safari/537.36';
  hasAskedToPersist = false;
  tabs = new Set();
  faults = [];
  draws = 0;
  #work = new Set();
  #database = new IDBFactory();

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

  /** Opens a tab. `Tab` has the options. */
  async open(path, options = {}) {
    const tab = new Player(this, options);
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
    const [part] = /standalone\/[\w-]+\.json$/.exec(url) ?? [];
    if (part)
      return this.intercept?.(`GET /${part}`) ?? new Response(readFileSync(new URL(part, BUILT_SITE)));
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
