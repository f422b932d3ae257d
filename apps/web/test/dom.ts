// A page of the site in happy-dom, and ways to use it by its labels. Import this before anything that needs a document.
// Vitest's own happy-dom environment reads the packages' builds and not their source, and cannot start the server.
import { readFile } from 'node:fs/promises';
import { GlobalWindow } from 'happy-dom';
import { afterEach, expect, onTestFinished, vi } from 'vitest';
import { populateGlobal } from 'vitest/runtime';

export const SITE = 'https://arcade.test/';

const nodes = { fetch, AbortController, AbortSignal, Blob, File, Headers, Request, Response, URL };
const navigation = { disableMainFrameNavigation: true, disableChildFrameNavigation: true };
const settings = { navigation, disableJavaScriptFileLoading: true, disableCSSFileLoading: true };
const browser = new GlobalWindow({ url: SITE, settings });
populateGlobal(globalThis, browser, { bindFunctions: true });
Object.assign(globalThis, nodes, {
  litIssuedWarnings: new Set(['dev-mode', 'change-in-update']),
  IntersectionObserver: class {
    constructor(onPaint) {
      this.observe = () => queueMicrotask(onPaint);
    }
    disconnect = () => undefined;
  },
});
Object.defineProperty(SVGElement.prototype, 'style', {
  set(text) {
    this.setAttribute('style', text);
  },
});
Element.prototype.animate = () => Object.assign(new EventTarget(), { cancel: () => undefined });
// Unlike a browser, happy-dom fires this after `replaceState`.
addEventListener('hashchange', (event) => event.stopImmediatePropagation());
document.documentElement.lang = 'en';
document.head.innerHTML = '<meta name="site-root" content="/">';
export const main = document.body.appendChild(document.createElement('main'));

/** `arcade` is the server that answers for the API. While `isCut`, nothing answers. */
export const network = { arcade: undefined, isCut: false };

globalThis.fetch = async (address, request) => {
  // The server's own test client calls it directly.
  if (network.arcade && address.startsWith(network.arcade.url)) return nodes.fetch(address, request);
  if (network.isCut || !address.startsWith(SITE)) throw new TypeError('Failed to fetch');
  const path = address.slice(SITE.length);
  if (network.arcade) return nodes.fetch(network.arcade.url + path, request);
  if (!path.startsWith('standalone/')) return new Response(null, { status: 404 });
  return new Response(await readFile(new URL(`../dist/${path}`, import.meta.url)));
};

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  localStorage.clear();
  Object.assign(network, { arcade: undefined, isCut: false });
});

/** Waits for an assertion to hold. A fake clock runs meanwhile, no faster than a real one. */
export const until = (check) => vi.waitFor(check, { interval: 2, timeout: 20_000 });

/** Lets whatever is queued be drawn. */
export const drawn = () => new Promise((done) => setImmediate(done));

export function useFakeClock() {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  });
}

export const textOf = (node = document.body) => node.textContent.replace(/\s+/g, ' ').trim();
export const textsOf = (selector, root = document.body) => [...root.querySelectorAll(selector)].map(textOf);
export const expectText = (text, root = document.body) => until(() => expect(textOf(root)).toMatch(text));

function nameOf(control) {
  if (control.hasAttribute('aria-label')) return control.getAttribute('aria-label');
  if (control.matches('button, a')) return textOf(control);
  const parts = [...(control.closest('label')?.childNodes ?? [])];
  const texts = parts.filter((part) => part !== control && part.nodeType !== Node.COMMENT_NODE).map(textOf);
  return texts.join(' ').trim();
}

/** The controls that can be used, and have this name or one that fits this pattern. */
export function controls(name, root = document) {
  return [...root.querySelectorAll('button, a, input, select, textarea')].filter(
    (each) => (name.test?.(nameOf(each)) ?? nameOf(each) === name) && !each.closest('[hidden], [inert]'),
  );
}

export const control = (name, root) =>
  until(() => controls(name, root)[0] ?? expect.fail(`There is no control called ${name}.`));

/** Clicks as a mouse does, and waits until the control is no longer busy. */
export async function press(name, root) {
  const target = await control(name, root);
  target.dispatchEvent(
    new MouseEvent('click', { bubbles: true, cancelable: true, composed: true, detail: 1 }),
  );
  await drawn();
  // A button that has asked a question is busy until that is answered.
  await until(() =>
    expect(document.querySelector('dialog') ?? target.getAttribute('aria-busy')).not.toBe('true'),
  );
  await drawn();
}

export async function fill(name, value, root) {
  const field = Object.assign(await control(name, root), { value });
  field.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
  await drawn();
}

export async function pick(name, label, root) {
  const menu = await control(name, root);
  menu.value = [...menu.options].find((option) => textOf(option) === label).value;
  menu.dispatchEvent(new Event('change', { bubbles: true }));
  await drawn();
}

export async function picked(name, root) {
  const menu = await control(name, root);
  return textOf(menu.options[menu.selectedIndex]);
}

export async function chooseFile(label, name, content) {
  const field = await control(label);
  Object.defineProperty(field, 'files', { value: [new File([content], name)], configurable: true });
  field.dispatchEvent(new Event('change'));
  await until(() => expect(field.closest('[aria-busy=true]')).toBeNull());
}

/** The files that the page hands to the browser from now on, each with its name. */
export function watchDownloads() {
  const files = [];
  const made = vi.spyOn(URL, 'createObjectURL');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    files.push(new File([made.mock.lastCall[0]], this.download));
  });
  return files;
}

/** Puts a panel or a game on the page for the rest of the test. */
export function show(element) {
  document.body.append(element);
  onTestFinished(() => element.remove());
  return element;
}
