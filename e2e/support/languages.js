// The games' texts, from the built package, and a made-up language that has no Latin letter.
import { build } from 'vite';
import { ROOT } from './servers.js';

const ELEMENTS = `${ROOT}packages/elements/dist`;
const SOURCES = {
  shared: ['shell/messages'],
  spaceman: ['spaceman/messages', 'spaceman/report-messages', 'spaceman/settings-messages'],
  spelling: ['spaceman/spelling/messages'],
  wordfinder: ['wordfinder/messages'],
  patternlight: ['patternlight/messages'],
};

const ENGLISH = {};
for (const [part, files] of Object.entries(SOURCES)) {
  const exported = (await Promise.all(files.map((file) => import(`${ELEMENTS}/${file}.js`)))).flatMap(
    Object.entries,
  );
  ENGLISH[part] = Object.assign(
    {},
    ...exported.flatMap(([name, texts]) => (name.endsWith('MESSAGES') ? texts : [])),
  );
}

/** Has a player find controls by what their English labels are in a language. */
export async function speak(player, language) {
  const { texts } = await import(`${ELEMENTS}/languages/${language}/index.js`);
  player.translate = (label) => {
    for (const part of ['shared', player.game, 'spelling']) {
      const [name] = Object.entries(ENGLISH[part]).find(([, text]) => text === label) ?? [];
      if (name) return texts[part][name];
    }
    throw new Error(`No text is "${label}" in English.`);
  };
  return player;
}

/** Turns Latin letters into Cyrillic ones. What is given to a text is left alone, so that English from code shows up. */
export function madeUp(texts, given = []) {
  if (typeof texts === 'function')
    return (...values) =>
      madeUp(
        texts(...values),
        values.flat().filter((value) => typeof value === 'string' && /[a-z]{3}/i.test(value)),
      );
  if (Array.isArray(texts)) return texts.map(([value, label]) => [value, madeUp(label)]);
  if (typeof texts === 'object')
    return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, madeUp(text)]));
  return texts.replace(/{\w+}|[a-z]+/gi, (word) =>
    word.startsWith('{') || given.some((value) => value.includes(word) && word.length > 2)
      ? word
      : word.replace(/./g, (letter) => String.fromCharCode(0x430 + (letter.charCodeAt(0) % 32))),
  );
}

/** Serves the made-up language in the place of German. */
export async function serveMadeUp(context) {
  const folder = `${ROOT}apps/web/src/texts`;
  const source = `import { install } from '${folder}/install.ts'; import { ENGLISH } from '${folder}/en/index.ts';
    ${madeUp} install('de', madeUp(ENGLISH));`;
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'made-up',
        resolveId: (id) => (id === 'made-up' ? id : null),
        load: (id) => (id === 'made-up' ? source : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'made-up' } },
  });
  const script = (body) => (route) => route.fulfill({ contentType: 'text/javascript; charset=utf-8', body });
  await context.route('**/texts/de.js', script(output[0].code));
  await context.route('**/assets/de-*.js', script(`export const texts = ${JSON.stringify(madeUp(ENGLISH))}`));
}

/** Runs in the page. The words in Latin letters that a person could read or hear, apart from code and words marked as English. */
export function latinWords() {
  const texts = [document.title];
  const roots = [document.body];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      if (
        element.closest(
          'script, style, noscript, code, .code, textarea[readonly], option[lang], .long-word, .chip, [part=word]',
        )
      )
        continue;
      if (!(element.closest('select') ?? element).checkVisibility() && !element.closest('details')) continue;
      texts.push(...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)));
      texts.push(
        ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map(({ data }) => data),
      );
    }
  }
  return [...new Set(texts.join(' ').match(/[a-z]{2,}/gi))];
}
