// The games' texts, from the built package, and a made-up language that has no Latin letter.
import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { DIST, ROOT } from './servers.js';

const messagesOf = (game, language) =>
  import(`${ROOT}packages/elements/dist/games/${game}/messages/${language}.js`);

/** Has a player find controls by what their English labels are in a language. */
export async function speak(player, language) {
  const [english, translation] = await Promise.all(
    ['en', language].map((each) => messagesOf(player.game, each)),
  );
  player.translate = (label) => {
    for (const [set, messages] of Object.entries(english)) {
      const [name] = Object.entries(messages).find(([, text]) => text === label) ?? [];
      if (name) return translation[set][name];
    }
    throw new Error(`No text is "${label}" in English.`);
  };
  return player;
}

/** Turns Latin letters into Cyrillic ones. What is given to a text is left alone, so that English from code shows up. */
export function madeUp(text) {
  return text.replace(/{\w+}|[a-z]/gi, (part) =>
    part.length > 1 ? part : String.fromCharCode(0x430 + (part.charCodeAt(0) % 32)),
  );
}

/** Serves the made-up language in the place of German: it is the German script, with each of its texts made up. */
export async function serveMadeUp(context) {
  const name = readdirSync(`${DIST}/assets`).find((file) => file.startsWith('texts-de-'));
  let body = readFileSync(`${DIST}/assets/${name}`, 'utf8');
  const texts = [];
  new Visitor({
    Property({ value }) {
      const text = value.quasis?.[0].value.cooked ?? value.value;
      if (typeof text === 'string') texts.push({ ...value, text });
    },
  }).visit(parseSync(name, body).program);
  for (const { start, end, text } of texts.sort((a, b) => b.start - a.start))
    body = body.slice(0, start) + JSON.stringify(madeUp(text)) + body.slice(end);
  await context.route(`**/${name}`, (route) =>
    route.fulfill({ contentType: 'text/javascript; charset=utf-8', body }),
  );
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
          'script, style, noscript, code, .code, .class-code, textarea[readonly], option[lang], .long-word, .chip, [part=word]',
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
