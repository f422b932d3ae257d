import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { createGameElement, setUpGame, type GameElement } from '../../game-host/game-element.js';
import { paint, type Look } from '../../game-host/look.js';
import { listOptionOf, loadEngineIn } from '../../games/contract/listing.js';
import { LISTINGS } from '../../games/listings.js';
import { reopen } from '../../lib/current-link.js';
import { AppError, describeEngineError } from '../../lib/errors.js';
import { subscribeUntil, subscribeWhileConnected } from '../../lib/store.js';
import { packOwnGame, type OwnGame } from '../../services/links/linked-games.js';
import type { SavedList } from '../../services/storage/lists.js';
import { theme } from '../../services/storage/theme.js';
import { LONGEST_TITLE } from '../../services/storage/titles.js';
import { alertLine, box } from '../../ui/box.js';
import { switcher } from '../../ui/fields.js';
import { Panel, valueOf } from '../../ui/panel.js';
import { gameOf } from '../word-lists/list-to-game.js';
import { chosenLook } from './chosen-look.js';
import { Draft } from './draft.js';
import { ListEditor } from './list-editor.js';
import { ListImport } from './list-import.js';
import { makerText } from './messages/index.js';
import { MyLists } from './my-lists.js';
import { activityPicker, optionFields } from './option-fields.js';
import { PendingImport } from './pending-import.js';
import { SharePanel, type ShareMethod } from './share-panel.js';

const TYPING_PAUSE = 250;

/** The "Make your own" page. Its address holds the game so far, and its entry in the history which list that is. */
export class Maker extends Panel {
  readonly #draft: Draft;
  readonly #pending: PendingImport;
  readonly #myLists: MyLists;
  readonly #import: ListImport;
  readonly #editor: ListEditor;
  readonly #sharePanel: SharePanel;
  readonly #showing = new AbortController();
  #preview: GameElement | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #turn = 0;
  /** If the address changes while a reload is on its way, Chromium forgets which list the entry was for. */
  #isLeaving = false;

  constructor(list: SavedList, method: ShareMethod) {
    super();
    this.#draft = new Draft(list);
    this.#pending = new PendingImport(this.#draft, () => this.#changed());
    this.#myLists = new MyLists(list.id);
    this.#import = new ListImport(this.#draft, this.#pending);
    this.#editor = new ListEditor(this.#draft);
    this.#sharePanel = new SharePanel(method);
    this.#sharePanel.isStale = true;
    subscribeWhileConnected(this, [theme, chosenLook, this.#sharePanel.method]);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this.#showing;
    const { method } = this.#sharePanel;
    history.replaceState({ list: this.#draft.list.id, method: method.value }, '');
    subscribeUntil(
      method,
      () => history.replaceState({ ...(history.state as object), method: method.value }, ''),
      signal,
    );
    this.#draft.followOthers(signal);
    subscribeUntil(this.#draft, () => this.#changed(), signal);
    addEventListener('beforeunload', () => (this.#isLeaving = true), { signal });
    addEventListener('pagehide', () => this.#pending.keepFile(), { signal });
    void this.runTask(() => this.#make());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // The page has gone on to another link, which this one must not write over.
    this.#showing.abort();
    if (!this.#draft.list.deletedAt) this.#pending.keepFile();
    clearTimeout(this.#timer);
    this.#turn++;
  }

  /** The game as it stands, with any words that have not been added yet. */
  get #game(): OwnGame {
    const { listing, list, chosen } = this.#draft;
    const { merged, languages } = this.#pending;
    const options = { [listing.id]: { ...chosen, ...(listOptionOf(listing) && languages) } };
    return gameOf(listing, { ...list, options, rows: merged.rows });
  }

  #changed(): void {
    if (this.#draft.list.deletedAt) return reopen('');
    this.#sharePanel.isStale = true;
    if (this.#sharePanel.shareable?.listing !== this.#draft.listing) this.#sharePanel.shareable = undefined;
    this.#turn++;
    this.#isLeaving = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.runTask(() => this.#make()), TYPING_PAUSE);
    this.#import.requestUpdate();
    this.requestUpdate();
  }

  async #make(): Promise<string> {
    const turn = ++this.#turn;
    const { listing } = this.#draft;
    await this.#pending.read();
    this.#import.requestUpdate();
    const own = this.#game;
    const [engine, packed] = await Promise.all([
      loadEngineIn(listing, own.wordsLanguage),
      packOwnGame(own),
      listing.loadElement(),
    ]);
    const parsed = engine.parseOptions(own.options);
    const advice = parsed.ok ? await listing.advise?.(own.options, engine.edition) : '';
    if (turn !== this.#turn) return this.status;

    this.#preview = createGameElement(listing.id);
    setUpGame(this.#preview, { options: own.options, edition: engine.edition, storage: 'none' });
    this.#sharePanel.playground.events.follow(this.#preview);
    const error = parsed.ok ? this.#whyNoWords(own) : describeEngineError(parsed);
    const canShare = parsed.ok && !error;
    this.#sharePanel.isStale = false;
    this.#sharePanel.shareable = canShare ? { ...own, listing, packed, edition: engine.edition } : undefined;
    if (!canShare) throw new AppError(makerText.cannotShare({ why: error }));
    // If the list could not be saved, its address is newer than it is, and a reload must open that.
    const state = {
      method: this.#sharePanel.method.value,
      ...(this.#draft.isStored && { list: this.#draft.list.id }),
    };
    if (!this.#isLeaving) history.replaceState(state, '', `#${listing.id}=${packed}`);
    return advice ?? '';
  }

  /** A list that gives no words must not pass for a game of the built-in ones. */
  #whyNoWords({ options }: OwnGame): string {
    const name = listOptionOf(this.#draft.listing);
    if (!name) return '';
    if (this.#pending.result?.ok === false) return makerText.unread;
    return this.#draft.list.rows.length > 0 && !options[name] ? makerText.nonePicked : '';
  }

  /** Someone who has come for the playground begins at the game, with its look and code under it. */
  protected override firstUpdated(): void {
    if (this.#sharePanel.look) this.querySelector('.preview')?.scrollIntoView();
  }

  protected override willUpdate(): void {
    if (!this.#preview) return;
    const look: Look = this.#sharePanel.look ?? { theme: theme.value };
    this.#preview.theme = look.theme;
    this.#preview.lang = look.language ?? document.documentElement.lang;
    paint(this.#preview, look.colours);
  }

  protected override render(): TemplateResult {
    const draft = this.#draft;
    const { listing, list } = draft;
    const fixed = this.#game.options;
    const games = LISTINGS.map(({ id, texts: { title } }) => [id, title] as const);
    const onTitle = (event: Event): void => draft.change({ title: valueOf(event) });
    return html`${this.#myLists}
      <div class="stack">
        <section class="box stack">
          <h2>${makerText.choose}</h2>
          ${switcher(makerText.game, games, listing.id, (game) => draft.change({ game }))}
          <label
            >${makerText.title}<input maxlength=${LONGEST_TITLE} .value=${live(list.title)} @input=${onTitle}
          /></label>
        </section>
        <section class="box stack">
          <h2>${makerText.setUp}</h2>
          ${alertLine(!draft.isStored && makerText.notSaved)}
          ${listOptionOf(listing) ? [this.#import, this.#editor] : nothing}
          ${keyed(listing, [activityPicker(draft, fixed), optionFields(draft, fixed)])}
          <p class="soft">${makerText.playersChoose}</p>
          ${this.renderStatus()}
        </section>
      </div>
      <div class="stack">
        ${box(makerText.tryIt, html`<div class="preview">${this.#preview}</div>`)}
        ${box(makerText.share, this.#sharePanel)}
      </div>`;
  }
}

customElements.define('game-maker', Maker);
