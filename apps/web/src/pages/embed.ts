// The iframe form: `embed/?game=spaceman&difficulty=beginner&parent=https://school.example#own=…`
import { unpackOwnGame } from '../checked.js';
import { createGameElement } from '../game-element.js';
import { listingOf } from '../games.js';
import { readFragment } from '../links.js';
import { messageOf } from '../ui/panel.js';

/** Results go to one named origin or to none, so `*` is refused. */
function originOf(parent: string): string {
  if (!/^https?:\/\/[^*]+$/.test(parent) || !URL.canParse(parent)) {
    throw new TypeError('parent must be an address such as https://school.example.');
  }
  return new URL(parent).origin;
}

async function open(): Promise<HTMLElement> {
  const { game, parent, ...attributes } = Object.fromEntries(new URLSearchParams(location.search));
  const listing = listingOf(game);
  const origin = parent && originOf(parent);
  const element = await createGameElement(listing.id);
  const known = (element.constructor as { observedAttributes?: string[] }).observedAttributes ?? [];
  for (const [name, value] of Object.entries(attributes)) {
    if (!known.includes(name))
      throw new TypeError(`"${name}" is not one of game, parent, ${known.join(', ')}.`);
    element.setAttribute(name, value);
  }
  const { kind, value } = readFragment(location.hash);
  if (kind === 'own') Object.assign(element, (await unpackOwnGame(listing, value)).options);

  document.title = listing.title;
  if (origin) {
    element.addEventListener('game-end', ({ detail }) =>
      window.parent.postMessage({ type: 'game-end', game, ...detail }, origin),
    );
  }
  return element;
}

const explain = (error: unknown): HTMLElement =>
  Object.assign(document.createElement('p'), {
    role: 'alert',
    className: 'dead-end',
    textContent: messageOf(error),
  });
void open()
  .catch(explain)
  .then((content) => document.querySelector('main')?.append(content));
