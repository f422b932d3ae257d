// The globals that a page's script sees in place of Node's.
import * as database from 'fake-indexeddb';
import { localStorageOf, sessionStorageOf } from './storage.js';

/** What pages take from happy-dom. The rest is Node's, or is made here. */
const DOM_GLOBALS =
  `document customElements navigator matchMedia getComputedStyle addEventListener removeEventListener
  dispatchEvent Node Document ShadowRoot Element HTMLElement HTMLSlotElement HTMLInputElement HTMLSelectElement
  HTMLTextAreaElement HTMLButtonElement HTMLFormElement HTMLVideoElement HTMLAudioElement CSSStyleSheet Event CustomEvent KeyboardEvent EventTarget MutationObserver DOMParser
  CSS FormData AbortController AbortSignal`.split(/\s+/);

/** For the page that `tab` is loading, which is gone once `signal` is aborted. The tab adds `location` and `history`. */
export function pageGlobals(tab, signal) {
  const { device, window } = tab;
  const storage = { localStorage: localStorageOf(tab, signal), sessionStorage: sessionStorageOf(tab) };
  for (const [name, value] of Object.entries(storage)) Object.defineProperty(window, name, { value });
  const never = new Promise(() => undefined);
  const made = {
    ...device.clock.globals(signal),
    ...Object.fromEntries(Object.entries(database).filter(([name]) => name.startsWith('IDB'))),
    indexedDB: { open: (...given) => device.openDatabase(...given) },
    ...storage,
    ...speechGlobals(device),
    fetch: (...given) => (signal.aborted ? never : device.fetch(...given)),
    // Packing a link goes through Node's thread pool.
    Response: class extends Response {
      arrayBuffer = () => device.track(super.arrayBuffer());
      json = () => device.track(super.json());
    },
    crypto: { getRandomValues: (values) => values.fill(++device.draws) },
    URL: class extends URL {
      static createObjectURL = (file) => `blob:${device.downloads.push(file) - 1}`;
      static revokeObjectURL = () => undefined;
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

function speechGlobals({ voices, spoken }) {
  const getVoices = () =>
    Object.entries(voices).map(([name, lang]) => ({
      name,
      voiceURI: name,
      lang,
      localService: true,
      default: false,
    }));
  const speak = ({ text, voice }) => spoken.push(`${voice.name}: ${text}`);
  return {
    speechSynthesis:
      voices && Object.assign(new EventTarget(), { getVoices, speak, cancel: () => undefined }),
    SpeechSynthesisUtterance: function (text) {
      this.text = text;
    },
  };
}
