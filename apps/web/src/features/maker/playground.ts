import { menu, tickBox, type Choice } from '@orbit-arcade/elements/design';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import { createGameElement, setUpGame, type GameElement } from '../../game-host/game-element.js';
import { languageChoices } from '../../game-host/language-menus.js';
import { COLOURS, paint, type Colours, type Look } from '../../game-host/look.js';
import { originOf } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { localStore, readRecord } from '../../services/storage/local-store.js';
import { copyBox } from '../../ui/copy-box.js';
import { Panel, valueOf } from '../../ui/panel.js';
import type { ShareableGame } from '../word-lists/shareable-game.js';
import { chooseLook, chosenLook } from './chosen-look.js';
import { contrastOf, isLight } from './contrast.js';
import { EventLog } from './event-log.js';
import { playgroundText } from './messages/index.js';
import { iframeSnippet, reactSnippet, scriptSnippet } from './snippets.js';

/** WCAG's least contrast for text. */
const READABLE = 4.5;
const ADDRESS = 'website-address';

/** The palette has a readable set to begin from. */
function firstColours(): Colours {
  const styles = getComputedStyle(document.documentElement);
  const colour = (name: string): string => styles.getPropertyValue(`--sample-${name}`).trim();
  return { background: colour('background'), text: colour('text'), accent: colour('accent') };
}

/** The theme goes with the background, since it colours the pictures, and the buttons' text in older browsers. */
function chooseColours(colours: Colours): void {
  chooseLook({ ...chosenLook.value, theme: isLight(colours.background) ? 'light' : 'dark', colours });
}

function colourFields(colours: Colours): TemplateResult {
  const fields = COLOURS.map(
    (name) =>
      html`<label
        >${playgroundText.colours[name]}<input
          type="color"
          .value=${live(colours[name])}
          @input=${(event: Event) => chooseColours({ ...colours, [name]: valueOf(event) })}
      /></label>`,
  );
  const faint = (['text', 'accent'] as const).filter(
    (name) => contrastOf(colours[name], colours.background) < READABLE,
  );
  return html`<div class="colours">${fields}</div>
    <p class="status" role="status">${faint.map((name) => playgroundText.tooFaint[name]).join(' ')}</p>`;
}

function lookFields(look: Look): TemplateResult {
  const { theme, colours, language } = look;
  const languages: Choice<string | undefined>[] = [
    [undefined, playgroundText.asThePage],
    ...languageChoices(),
  ];
  const themes = Object.entries(playgroundText.themes) as Choice<Look['theme']>[];
  const onTick = (isOn: boolean): void =>
    isOn ? chooseColours(firstColours()) : chooseLook({ theme, language });
  return html`${tickBox(playgroundText.ownColours, !!colours, onTick)}
  ${colours ? colourFields(colours) : menu(playgroundText.theme, themes, theme, (chosen) => chooseLook({ ...look, theme: chosen }))}
  ${menu(playgroundText.language, languages, language, (chosen) => chooseLook({ ...look, language: chosen }))}`;
}

/** For site owners: the game's look, its events, and the code that puts it on a page. */
export class Playground extends Panel {
  static override properties = { shareable: {} };
  declare shareable: ShareableGame;
  readonly #events = new EventLog();
  #preview: GameElement | undefined;
  #parent = readRecord(ADDRESS, v.string()) ?? '';

  constructor() {
    super();
    subscribeWhileConnected(this, [chosenLook]);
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
    const { theme, language, colours } = chosenLook.value;
    this.#preview.theme = theme;
    this.#preview.lang = language ?? document.documentElement.lang;
    paint(this.#preview, colours);
  }

  protected override render(): TemplateResult {
    const { shareable } = this;
    const look = chosenLook.value;
    const typed = this.#parent.trim();
    const origin = originOf(typed.includes('://') ? typed : `https://${typed}`);
    const aboutParent = origin ? playgroundText.sendsTo({ origin }) : typed && playgroundText.badParent;
    const onParent = (event: Event): void => {
      this.#parent = valueOf(event);
      localStore.write(ADDRESS, this.#parent || undefined);
      this.requestUpdate();
    };
    return html`<div class="stack">
        <div class="preview">${this.#preview}</div>
        ${this.renderStatus()} ${lookFields(look)} ${this.#events}
      </div>
      <div class="stack">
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
