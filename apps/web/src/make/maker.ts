import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { OwnGame } from '../checked.js';
import { createGameElement, setUpGame, type GameElement } from '../game-element.js';
import { GAMES } from '../games/index.js';
import { loadEngine, type Listing } from '../games/listing.js';
import { pack } from '../links.js';
import { explain } from '../problem.js';
import { follow } from '../stores/store.js';
import { theme } from '../stores/theme.js';
import { text } from '../texts/index.js';
import { Panel, valueOf } from '../ui/panel.js';
import { Draft } from './draft.js';
import './take-away.js';
import type { Made } from './take-away.js';

const TYPING_PAUSE = 250;
const texts = text.maker;

/** The "Make your own" page. Its address always holds the game so far, so a reload loses nothing. */
export class Maker extends Panel {
  #draft: Draft;
  #title: string;
  /** A draft for each game that has been looked at. */
  readonly #drafts = new Map<Listing, Draft>();
  #made: Made | undefined;
  #preview: GameElement | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #turn = 0;
  /** Whether the draft has changed since `#made` was made from it. */
  #isStale = false;

  constructor(listing: Listing, { title, options }: OwnGame) {
    super();
    this.#title = title;
    this.#draft = this.#draftOf(listing, options);
    follow(this, [theme]);
    void this.attempt(() => this.#make());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // The page has gone on to another link, which this one must not write over.
    clearTimeout(this.#timer);
    this.#turn++;
  }

  #draftOf(listing: Listing, options: OwnGame['options'] = {}): Draft {
    const draft = this.#drafts.get(listing) ?? new Draft(listing, options, () => this.#changed());
    this.#drafts.set(listing, draft);
    return draft;
  }

  #changed(): void {
    this.#isStale = true;
    this.#turn++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.attempt(() => this.#make()), TYPING_PAUSE);
    this.requestUpdate();
  }

  async #make(): Promise<string> {
    const turn = ++this.#turn;
    const draft = this.#draft;
    const { listing, options } = draft;
    const own = { title: this.#title, options };
    const [engine, packed] = await Promise.all([loadEngine(listing), pack(own), listing.loadElement()]);
    if (turn !== this.#turn) return this.news;

    const parsed = engine.parseOptions(options);
    this.#isStale = false;
    this.#made = parsed.ok ? { ...own, listing, packed, edition: engine.edition } : undefined;
    this.#preview = createGameElement(listing);
    setUpGame(this.#preview, { options, storage: 'none' });
    if (!parsed.ok) return texts.cannotShare(explain(parsed));
    history.replaceState(null, '', `#${listing.id}=${packed}`);
    const dropped = draft.wordsDroppedBy(parsed.value);
    return dropped.length > 0 ? texts.unspellable(dropped) : '';
  }

  #choose(listing: Listing): void {
    this.#draft = this.#draftOf(listing);
    this.#made = undefined;
    this.#changed();
  }

  #setTitle(title: string): void {
    this.#title = title;
    this.#changed();
  }

  protected override willUpdate(): void {
    if (this.#preview) this.#preview.theme = theme.value;
  }

  protected override render(): TemplateResult {
    const draft = this.#draft;
    const games = GAMES.map(
      (listing) =>
        html`<button
          class="button"
          aria-pressed=${listing === draft.listing}
          @click=${() => this.#choose(listing)}
        >
          ${listing.texts.title}
        </button>`,
    );
    const sharing = html`<section class="box stack">
      <h2>${texts.share}</h2>
      <take-away .made=${this.#made} ?inert=${this.#isStale} aria-busy=${this.#isStale}></take-away>
    </section>`;
    const onTitle = (event: Event): void => this.#setTitle(valueOf(event));
    return html`<div class="stack">
        <section class="box stack">
          <h2>${texts.choose}</h2>
          <div class="row" role="group" aria-label=${texts.game}>${games}</div>
          <label>${texts.title}<input maxlength="60" .value=${this.#title} @input=${onTitle} /></label>
        </section>
        <section class="box stack">
          <h2>${texts.setUp}</h2>
          ${keyed(draft, draft.render())}
          <p>${texts.playersChoose}</p>
          ${this.renderNews()}
        </section>
      </div>
      <div class="stack">
        <section class="box stack">
          <h2>${texts.tryIt}</h2>
          <div class="preview">${this.#preview}</div>
        </section>
        ${this.#made ? sharing : nothing}
      </div>`;
  }
}

customElements.define('game-maker', Maker);
