// Words take long to read and hold no state, so every page is handed the test's own copy of their modules.
import * as words from '@orbit-arcade/words';
import * as calendar from '@orbit-arcade/words/calendar';
import * as course from '@orbit-arcade/words/course';
import * as definitions from '@orbit-arcade/words/definitions';
import * as lists from '@orbit-arcade/words/list';

function wrapped(module, names, wrap) {
  const entries = Object.entries(module);
  return Object.fromEntries(entries.map(([name, value]) => [name, names.test(name) ? wrap(value) : value]));
}

/** The modules by name, with their slow parts watched by the device. */
export function wordModules(device) {
  const watch =
    (task) =>
    (...given) =>
      device.track(task(...given));
  const download =
    (loader) =>
    (...given) => {
      if (device.cannotLoadWords) return Promise.reject(new TypeError('Offline'));
      const load = () => device.track(loader(...given));
      return device.wordsHeldUntil?.then(load) ?? load();
    };
  return {
    '@orbit-arcade/words': wrapped(words, /^load/, download),
    '@orbit-arcade/words/definitions': wrapped(definitions, /^(load|define$)/, download),
    '@orbit-arcade/words/calendar': wrapped(calendar, /^load/, download),
    '@orbit-arcade/words/course': wrapped(course, /^load/, download),
    '@orbit-arcade/words/list': wrapped(lists, /^read/, watch),
  };
}
