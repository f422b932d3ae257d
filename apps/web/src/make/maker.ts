import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { OwnGame } from '../checked.js';
import { createGameElement, type GameElement } from '../game-element.js';
import { GAMES, type Listing } from '../games.js';
import { pack } from '../links.js';
import { Panel } from '../ui/panel.js';
import { ListEditor } from './list-editor.js';
import './take-away.js';
import type { Made } from './take-away.js';

const TYPING_PAUSE = 250;

/** The "Make your own" page. Its address always holds the game so far, so a reload loses nothing. */
export class Maker extends Panel {
  #listing: Listing;
  #title: string;
  /** The options that have been fixed, for each game that has been looked at. */
  readonly #drafts = new Map<Listing, { options: Record<string, unknown>; editor: ListEditor | undefined }>();
  #made: Made | undefined;
  #preview: GameElement | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #turn = 0;

  constructor(listing: Listing, { title, options }: OwnGame) {
    super();
    this.#listing = listing;
    this.#title = title;
    this.#draft(options);
    void this.attempt(() => this.#make());
  }

  #draft(from: OwnGame['options'] = {}): {
    options: Record<string, unknown>;
    editor: ListEditor | undefined;
  } {
    const { ownList } = this.#listing;
    const draft = this.#drafts.get(this.#listing) ?? {
      options: { ...from },
      editor:
        ownList &&
        new ListEditor(ownList.most, (from[ownList.option] ?? []) as string[], () => this.#changed()),
    };
    this.#drafts.set(this.#listing, draft);
    return draft;
  }

  /** Options that an own list makes pointless. */
  get #replaced(): readonly string[] {
    return (this.#draft().editor?.entries[0] && this.#listing.ownList?.replaces) ?? [];
  }

  #changed(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.attempt(() => this.#make()), TYPING_PAUSE);
    this.requestUpdate();
  }

  async #make(): Promise<string> {
    const turn = ++this.#turn;
    const listing = this.#listing;
    const { options: chosen, editor } = this.#draft();
    const all = { ...chosen, ...(listing.ownList && { [listing.ownList.option]: editor?.entries }) };
    const isSet = ([name, value]: [string, unknown]): boolean =>
      value !== undefined && !(Array.isArray(value) && value.length === 0) && !this.#replaced.includes(name);
    const own = { title: this.#title, options: Object.fromEntries(Object.entries(all).filter(isSet)) };

    const [game, packed, preview] = await Promise.all([
      listing.load({}),
      pack(own),
      createGameElement(listing.id),
    ]);
    if (turn !== this.#turn) return this.news;
    const parsed = game.parseOptions(own.options);
    this.#made = parsed.ok ? { ...own, listing, packed } : undefined;
    this.#preview = Object.assign(preview, own.options, { storage: 'none' as const });
    if (!parsed.ok) return `This game cannot be shared yet: ${parsed.message}`;
    history.replaceState(null, '', `#${listing.id}=${packed}`);
    return this.#describeDropped(own.options, parsed.value);
  }

  /** Names the typed words that the engine has no use for. */
  #describeDropped(typed: OwnGame['options'], kept: object): string {
    const dropped = Object.keys(this.#listing.wordBoxes ?? {}).flatMap((name) => {
      const known = Reflect.get(kept, name) as string[];
      return ((typed[name] ?? []) as string[]).filter(
        (word) => !known.some((each) => each.localeCompare(word, 'en', { sensitivity: 'base' }) === 0),
      );
    });
    return dropped.length > 0
      ? `No rack can spell these, so they change nothing: ${dropped.join(', ')}.`
      : '';
  }

  #set(name: string, value: unknown): void {
    this.#draft().options[name] = value;
    this.#changed();
  }

  #choose(listing: Listing): void {
    this.#listing = listing;
    this.#changed();
  }

  #fields(): TemplateResult {
    const { options } = this.#draft();
    const { choices, wordBoxes = {} } = this.#listing;
    const field = (event: Event): HTMLSelectElement => event.target as HTMLSelectElement;
    const selects = Object.entries(choices).map(
      ([name, [label, ...values]]) =>
        html`<label ?hidden=${this.#replaced.includes(name)}
          >${label}<select
            @change=${(event: Event) => this.#set(name, values[field(event).selectedIndex - 1]?.[0])}
          >
            <option>Not fixed</option>
            ${values.map(([value, text]) => html`<option ?selected=${value === options[name]}>${text}</option>`)}
          </select></label
        >`,
    );
    const boxes = Object.entries(wordBoxes).map(
      ([name, label]) =>
        html`<label
          >${label}<textarea
            rows="3"
            .defaultValue=${((options[name] ?? []) as string[]).join(', ')}
            @input=${(event: Event) => this.#set(name, field(event).value.match(/\p{L}[^\s,;.]*/gu) ?? [])}
          ></textarea>
        </label>`,
    );
    return html`<div class="fields">${selects}</div>
      ${boxes}`;
  }

  protected override render(): TemplateResult {
    const { editor } = this.#draft();
    const setTitle = ({ target }: Event): void => {
      this.#title = (target as HTMLInputElement).value;
      this.#changed();
    };
    return html`<div class="stack">
        <section class="box stack">
          <h2>1. Choose a game</h2>
          <div class="row" role="group" aria-label="Game">
            ${GAMES.map((game) => html`<button class="button" aria-pressed=${game === this.#listing} @click=${() => this.#choose(game)}>${game.title}</button>`)}
          </div>
          <label>Title (optional)<input maxlength="60" .value=${this.#title} @input=${setTitle} /></label>
        </section>
        <section class="box stack">
          <h2>2. Set it up</h2>
          ${editor} ${keyed(this.#listing, this.#fields())}
          <p>Players choose whatever you do not fix.</p>
          ${this.renderNews()}
        </section>
      </div>
      <div class="stack">
        <section class="box stack">
          <h2>3. Try it</h2>
          <div class="preview">${this.#preview}</div>
        </section>
        ${
          this.#made
            ? html`<section class="box stack">
                <h2>4. Share it</h2>
                <take-away .made=${this.#made}></take-away>
              </section>`
            : nothing
        }
      </div>`;
  }
}

customElements.define('game-maker', Maker);
