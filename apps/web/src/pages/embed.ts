// The iframe form: `embed/?game=spaceman&difficulty=beginner&parent=https://school.example#own=…`
import { html, nothing, render, type TemplateResult } from 'lit';
import { createGameElement, setUpGame } from '../game-host/game-element.js';
import { BRAND_PROPERTIES, setTitle } from '../game-host/look.js';
import { editionOf } from '../games/editions.js';
import { GAMES } from '../games/index.js';
import { listingOf } from '../games/listings.js';
import { AppError, canRetry, messageOf } from '../lib/errors.js';
import { readFragment } from '../lib/fragment.js';
import { errorsText } from '../lib/messages/index.js';
import { originOf } from '../lib/site-url.js';
import { unpackOwnGame } from '../services/links/linked-games.js';
import { controlsText } from '../ui/messages/index.js';
import { loadLanguage } from './load-language.js';

function setParameter(element: HTMLElement, name: string, value: string): void {
  const { observedAttributes = [] } = element.constructor as { observedAttributes?: string[] };
  const attributes = ['lang', ...observedAttributes];
  const brand = Object.keys(BRAND_PROPERTIES);
  if (attributes.includes(name)) return element.setAttribute(name, value);
  if (name === 'title') return setTitle(element, value);
  if (!brand.includes(name))
    throw new AppError(
      errorsText.unknownParameter({
        name,
        known: ['game', 'parent', 'title', ...brand, ...attributes].join(', '),
      }),
    );
  const property = BRAND_PROPERTIES[name] ?? '';
  if (!CSS.supports(property, value))
    throw new AppError(
      property === 'color' ? errorsText.badColour({ name }) : errorsText.badStyle({ name, property }),
    );
  element.style.setProperty(`--game-${name}`, value);
}

async function open(): Promise<HTMLElement> {
  const { game, parent, own, ...others } = Object.fromEntries(new URLSearchParams(location.search));
  if (!game) throw new AppError(errorsText.noGameNamed({ games: GAMES.map(({ id }) => id).join(', ') }));
  const listing = listingOf(game);
  const origin = parent && originOf(parent);
  if (parent && !origin) throw new AppError(errorsText.badParent);
  await listing.loadElement();
  const element = createGameElement(listing.id);
  // A browser tells a frame only its host's origin, unless the frame's `referrerpolicy` allows the whole address.
  if (window.parent !== window) element.shareUrl = [document.referrer, origin].find(Boolean);
  for (const [name, value] of Object.entries(others)) setParameter(element, name, value);
  const { kind, value } = readFragment(location.hash);
  if (kind === 'own') {
    const { options, wordsLanguage } = await unpackOwnGame(listing, value);
    setUpGame(element, { options, ...(wordsLanguage && { edition: editionOf(listing.id, wordsLanguage) }) });
  } else if (own) throw new AppError(errorsText.ownGameLost);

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
  const again = html`<button @click=${() => location.reload()}>${controlsText.tryAgain}</button>`;
  return html`<p class="error-page" role="alert">
    ${messageOf(error)} ${canRetry(error) ? again : nothing}
  </p>`;
}

void loadLanguage()
  .then(open)
  .catch(explain)
  .then((content) => render(content, document.querySelector('main') as HTMLElement));
