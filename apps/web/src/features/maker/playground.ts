import { tickBox } from '@orbit-arcade/elements/design';
import { hash } from '@orbit-arcade/game-kit';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import { createGameElement, setUpGame, type GameElement } from '../../game-host/game-element.js';
import { brandOf, paint, setTitle } from '../../game-host/look.js';
import { originOf, siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { localStore, readRecord } from '../../services/storage/local-store.js';
import { copyBox } from '../../ui/copy-box.js';
import { Panel, valueOf } from '../../ui/panel.js';
import type { ShareableGame } from '../word-lists/shareable-game.js';
import { chosenLook } from './chosen-look.js';
import { EventLog } from './event-log.js';
import { lookFields } from './look-fields.js';
import { playgroundText } from './messages/index.js';
import { iframeSnippet, reactSnippet, scriptSnippet } from './snippets.js';

const ADDRESS = 'website-address';
/** The game that a daily was last chosen in place of. A new list must not give way to one unasked. */
const DAILY = 'website-daily-for';

/** For site owners: the game's look, its events, and the code that puts it on a page. */
export class Playground extends Panel {
  static override properties = { shareable: {} };
  declare shareable: ShareableGame;
  readonly #events = new EventLog();
  readonly #art = Object.assign(document.createElement('img'), { slot: 'art', alt: '' });
  #preview: GameElement | undefined;

  #parent = readRecord(ADDRESS, v.string()) ?? '';

  constructor() {
    super();
    subscribeWhileConnected(this, [chosenLook]);
  }

  get #isDaily(): boolean {
    return readRecord(DAILY, v.string()) === hash(this.shareable.packed);
  }

  async #makePreview(): Promise<void> {
    const { shareable } = this;
    const { listing, options, edition } = shareable;
    await listing.loadElement();
    if (shareable !== this.shareable) return;
    this.#preview = createGameElement(listing.id);
    setUpGame(this.#preview, { options, edition, storage: 'none' });
    this.#events.follow(this.#preview);
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (changed.has('shareable')) void this.runTask(() => this.#makePreview());
    if (!this.#preview) return;
    const { theme, language, title, art } = chosenLook.value;
    this.#preview.theme = theme;
    this.#preview.lang = language ?? document.documentElement.lang;
    this.#preview.daily = this.#isDaily;
    paint(this.#preview, brandOf(chosenLook.value));
    setTitle(this.#preview, title);
    if (art) this.#preview.append(Object.assign(this.#art, { src: siteUrl(art) }));
    else this.#art.remove();
  }

  protected override render(): TemplateResult {
    const shareable = { ...this.shareable, isDaily: this.#isDaily };
    const look = chosenLook.value;
    const typed = this.#parent.trim();
    const origin = originOf(typed.includes('://') ? typed : `https://${typed}`);
    const aboutParent = origin ? playgroundText.sendsTo({ origin }) : typed && playgroundText.badParent;
    const onParent = (event: Event): void => {
      this.#parent = valueOf(event);
      localStore.write(ADDRESS, this.#parent || undefined);
      this.requestUpdate();
    };
    const onDaily = (isOn: boolean): void => {
      localStore.write(DAILY, isOn ? hash(shareable.packed) : undefined);
      this.requestUpdate();
    };
    return html`<div class="stack">
        <div class="preview">${this.#preview}</div>
        ${this.renderStatus()} ${this.#events}
      </div>
      <div class="stack">
        ${tickBox(playgroundText.daily, this.#isDaily, onDaily)} ${lookFields(look)}
        <h2>${playgroundText.code}</h2>
        ${copyBox(playgroundText.script, scriptSnippet(shareable, look))}
        ${shareable.listing.component && copyBox(playgroundText.react, reactSnippet(shareable, look))}
        ${copyBox(playgroundText.iframe, iframeSnippet(shareable, look, origin))}
        <label
          >${playgroundText.parent}<input
            inputmode="url"
            placeholder=${playgroundText.parentExample}
            .value=${live(this.#parent)}
            @input=${onParent}
        /></label>
        <p class="status" role="status">${aboutParent}</p>
      </div>`;
  }
}

customElements.define('site-playground', Playground);
