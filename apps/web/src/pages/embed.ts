// The iframe form: `embed/?game=spaceman&difficulty=beginner&parent=https://school.example#own=…`
import { html, nothing, render, type TemplateResult } from 'lit';
import { createGameElement, setUpGame } from '../game-host/game-element.js';
import { COLOURS } from '../game-host/look.js';
import { editionOf } from '../games/editions.js';
import { GAMES, listingOf } from '../games/index.js';
import { mayPass, messageOf, Problem } from '../lib/errors.js';
import { unpackOwnGame } from '../services/links/linked-games.js';
import { readFragment } from '../services/links/packing.js';
import { text } from '../texts/index.js';

/** Results go to one named origin or to none, so `*` is refused. */
function originOf(parent: string): string {
  try {
    if (/^https?:\/\/[^*]+$/.test(parent)) return new URL(parent).origin;
  } catch {
    // It is refused below, like any other that is no address.
  }
  throw new Problem(text.problems.badParent);
}

function setParameter(element: HTMLElement, name: string, value: string): void {
  const { observedAttributes = [] } = element.constructor as { observedAttributes?: string[] };
  const attributes = ['lang', ...observedAttributes];
  const colours: readonly string[] = COLOURS;
  if (attributes.includes(name)) return element.setAttribute(name, value);
  if (!colours.includes(name))
    throw new Problem(text.problems.unknownParameter(name, ['game', 'parent', ...colours, ...attributes]));
  if (!CSS.supports('color', value)) throw new Problem(text.problems.badColour(name));
  element.style.setProperty(`--game-${name}`, value);
}

async function open(): Promise<HTMLElement> {
  const { game, parent, own, ...others } = Object.fromEntries(new URLSearchParams(location.search));
  if (!game) throw new Problem(text.problems.noGameNamed(GAMES.map(({ id }) => id)));
  const listing = listingOf(game);
  const origin = parent && originOf(parent);
  await listing.loadElement();
  const element = createGameElement(listing.id);
  for (const [name, value] of Object.entries(others)) setParameter(element, name, value);
  const { kind, value } = readFragment(location.hash);
  if (kind === 'own') {
    const { options, wordsLanguage } = await unpackOwnGame(listing, value);
    setUpGame(element, { options, ...(wordsLanguage && { edition: editionOf(listing.id, wordsLanguage) }) });
  } else if (own) throw new Problem(text.problems.ownGameLost);

  document.title = listing.texts.title;
  if (origin) {
    element.addEventListener('game-end', ({ detail }) => {
      // Practising missed words is no result. A host that has asked for practice does want to hear of that.
      if (!detail.isPractice || element.practice)
        window.parent.postMessage({ type: 'game-end', game, ...detail }, origin);
    });
  }
  return element;
}

/** An iframe has no way home, and loading it again costs nothing. */
function explain(error: unknown): TemplateResult {
  const again = html`<button @click=${() => location.reload()}>${text.controls.tryAgain}</button>`;
  return html`<p class="dead-end" role="alert">${messageOf(error)} ${mayPass(error) ? again : nothing}</p>`;
}

void open()
  .catch(explain)
  .then((content) => render(content, document.querySelector('main') as HTMLElement));
