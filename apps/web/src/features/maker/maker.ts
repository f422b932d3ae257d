import { button, card, tabs } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { listOptionOf, loadEngineIn } from '../../games/contract/listing.js';
import { reopen } from '../../lib/current-link.js';
import { AppError, describeEngineError } from '../../lib/errors.js';
import { leaveFor } from '../../lib/site-url.js';
import { subscribeUntil } from '../../lib/store.js';
import { packOwnGame, type OwnGame } from '../../services/links/linked-games.js';
import type { SavedList } from '../../services/storage/lists.js';
import { LONGEST_TITLE } from '../../services/storage/titles.js';
import { alertLine } from '../../ui/alert-line.js';
import { navText } from '../../ui/messages/index.js';
import { focusOn, Panel, valueOf } from '../../ui/panel.js';
import { linkOf } from '../word-lists/shareable-game.js';
import { gameOf } from '../word-lists/list-to-game.js';
import { activityPicker } from './activity-picker.js';
import { Draft } from './draft.js';
import { ListEditor } from './list-editor.js';
import { ListImport } from './list-import.js';
import { makerText } from './messages/index.js';
import { MyLists } from './my-lists.js';
import { optionFields } from './option-fields.js';
import { PendingImport } from './pending-import.js';
import { SharePanel, type ShareMethod } from './share-panel.js';

const TYPING_PAUSE = 250;
const STEPS = ['words', 'activity', 'share'] as const;

/** Where in the maker someone is. It is kept in the browser's history, for a reload or Back. */
export interface Place {
  readonly step: (typeof STEPS)[number];
  readonly method: ShareMethod;
}

/** The Make page. Its address holds the game so far, and its entry in the history which list that is. */
export class Maker extends Panel {
  readonly #draft: Draft;
  readonly #pending: PendingImport;
  readonly #myLists: MyLists;
  readonly #import: ListImport;
  readonly #editor: ListEditor;
  readonly #sharePanel: SharePanel;
  readonly #showing = new AbortController();
  #step: Place['step'];
  /** What a teacher should know of the game as it stands. */
  #advice = '';
  #timer: ReturnType<typeof setTimeout> | undefined;
  #turn = 0;
  /** If the address changes while a reload is on its way, Chromium forgets which list the entry was for. */
  #isLeaving = false;

  constructor(list: SavedList, { step, method }: Place) {
    super();
    this.#step = step;
    this.#draft = new Draft(list);
    this.#pending = new PendingImport(this.#draft, () => this.#changed());
    this.#myLists = new MyLists(list.id);
    this.#import = new ListImport(this.#draft, this.#pending);
    this.#editor = new ListEditor(this.#draft);
    this.#sharePanel = new SharePanel(method);
    this.#sharePanel.isStale = true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this.#showing;
    this.#remember();
    subscribeUntil(this.#sharePanel.method, () => this.#remember(), signal);
    this.#draft.followOthers(signal);
    subscribeUntil(this.#draft, () => this.#changed(), signal);
    addEventListener('popstate', ({ state }) => this.#followBack(state as Partial<Place> | null), { signal });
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
    const [engine, packed] = await Promise.all([loadEngineIn(listing, own.wordsLanguage), packOwnGame(own)]);
    const parsed = engine.parseOptions(own.options);
    const advice = parsed.ok ? await listing.advise?.(own.options, engine.edition) : '';
    if (turn !== this.#turn) return this.status;

    this.#advice = advice ?? '';
    const error = parsed.ok ? this.#whyNoWords(own) : describeEngineError(parsed);
    const canShare = parsed.ok && !error;
    this.#sharePanel.isStale = false;
    this.#sharePanel.shareable = canShare ? { ...own, listing, packed, edition: engine.edition } : undefined;
    if (!canShare) throw new AppError(makerText.cannotShare({ why: error }));
    if (!this.#isLeaving) this.#remember(`#${listing.id}=${packed}`);
    return '';
  }

  /** If the list could not be saved, its address is newer than it is, and a reload must open that. */
  #remember(fragment?: string): void {
    const { isStored, list } = this.#draft;
    const place: Place = { step: this.#step, method: this.#sharePanel.method.value };
    history.replaceState({ ...place, ...(isStored && { list: list.id }) }, '', fragment);
  }

  async #play(): Promise<void> {
    // A change that comes while the game is being made must be played too.
    do {
      clearTimeout(this.#timer);
      await this.#make();
    } while (this.#sharePanel.isStale && this.isConnected);
    const { shareable } = this.#sharePanel;
    if (shareable && this.isConnected) await leaveFor(linkOf(shareable));
  }

  #followBack(place: Partial<Place> | null): void {
    this.#step = place?.step ?? this.#step;
    this.requestUpdate();
  }

  #show(step: Place['step']): void {
    this.#step = step;
    this.#remember();
    this.requestUpdate();
  }

  /** Back then leads to the step before. */
  async #goOn(step: Place['step']): Promise<void> {
    history.pushState(history.state, '');
    this.#show(step);
    await this.updateComplete;
    focusOn(this.querySelector('[role=tabpanel]') as HTMLElement);
    scrollTo(0, 0);
  }

  /** A list that gives no words must not pass for a game of the built-in ones. */
  #whyNoWords({ options }: OwnGame): string {
    const name = listOptionOf(this.#draft.listing);
    if (!name) return '';
    if (this.#pending.result?.ok === false) return makerText.unread;
    return this.#draft.list.rows.length > 0 && !options[name] ? makerText.nonePicked : '';
  }

  get #hasWords(): boolean {
    return this.#draft.list.rows.length + this.#pending.entries.length > 0;
  }

  #adviceLine(): TemplateResult {
    return html`<p class="advice ${this.#hasWords ? '' : 'soft'}" role="status">${this.#advice}</p>`;
  }

  #words(): TemplateResult {
    const draft = this.#draft;
    const onTitle = (event: Event): void => draft.change({ title: valueOf(event) });
    return html`<div class="list-and-lists">
      <section class="card stack">
        ${alertLine(!listOptionOf(draft.listing) && makerText.listUnused({ game: draft.listing.texts.title }))}
        ${this.#editor} ${this.#import}
        <label
          >${makerText.title}<input
            maxlength=${LONGEST_TITLE}
            .value=${live(draft.list.title)}
            @input=${onTitle}
        /></label>
      </section>
      ${this.#myLists}
    </div>`;
  }

  #activity(): TemplateResult {
    const draft = this.#draft;
    const settings = html`${keyed(draft.listing, optionFields(draft, this.#game.options))}
      <p class="soft">${makerText.playersChoose}</p>`;
    return html`${activityPicker(draft, this.#pending.entries.length > 0, this.#adviceLine())}
    ${card(makerText.settings, settings)}`;
  }

  #panel(): unknown {
    if (this.#step === 'share') return this.#sharePanel;
    return this.#step === 'words' ? this.#words() : this.#activity();
  }

  protected override render(): TemplateResult {
    const steps = STEPS.map((step, place) => [step, `${place + 1}. ${makerText.steps[step]}`] as const);

    const isPlayNext = this.#step === 'activity' || (this.#step === 'words' && this.#hasWords);
    const next = STEPS[STEPS.indexOf(this.#step) + 1];
    return html`${alertLine(!this.#draft.isStored && makerText.notSaved)}
      ${tabs(navText.make, steps, this.#step, (step) => this.#show(step), this.#panel())}
      ${this.#step === 'activity' ? nothing : this.#adviceLine()}
      <div class="next-steps">
        ${this.renderStatus()}
        ${next ? button(makerText.next({ step: makerText.steps[next] }), () => this.#goOn(next)) : nothing}
        ${this.button(navText.play, () => this.#play(), isPlayNext ? 'main' : '')}
      </div>`;
  }
}

customElements.define('game-maker', Maker);
