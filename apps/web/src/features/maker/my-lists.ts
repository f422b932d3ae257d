import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { findListing } from '../../games/index.js';
import { locale } from '../../i18n/locale.js';
import { follow } from '../../lib/store.js';
import {
  allLists,
  amendList,
  deleteList,
  keepList,
  lastDeletedList,
  listChanges,
  newList,
  readList,
  type SavedList,
} from '../../services/storage/lists.js';
import {
  allRooms,
  forgetRoom,
  ownerLink,
  roomChanges,
  type OwnedRoom,
} from '../../services/storage/rooms.js';
import { LONGEST_TITLE } from '../../services/storage/titles.js';
import { text } from '../../texts/index.js';
import { Panel } from '../../ui/panel.js';
import { askForText, confirmFirst } from '../../ui/sheet.js';
import { storageWarning } from '../../ui/storage-warning.js';
import { readyMadeLists } from './ready-made.js';

const texts = text.myLists;

function dateOf(time: number | undefined): string {
  return time ? new Date(time).toLocaleDateString(locale(), { dateStyle: 'medium' }) : '';
}

/** A list with no title goes by its first words. */
function nameOf({ title, rows, pasted, game }: SavedList): string {
  const words = rows.slice(0, 3).map(({ word }) => word);
  const opening = words.join(', ') || pasted.trim().slice(0, 30);
  return title.trim() || (opening && `${opening}…`) || (findListing(game)?.texts.title ?? game);
}

/** The lists and the rooms that this device has, at the top of the maker. */
export class MyLists extends Panel {
  /** The list that the maker has open. */
  readonly #current: string;
  #topics: readonly string[] | undefined;

  constructor(current: string) {
    super();
    this.#current = current;
    follow(this, [listChanges, roomChanges]);
  }

  #copy(id: string): string {
    const list = readList(id);
    if (!list) return '';
    const title = texts.copyOf(nameOf(list)).slice(0, LONGEST_TITLE);
    return keepList(newList(list.game, { ...list, title })) ? '' : texts.notStored;
  }

  async #rename(list: SavedList): Promise<string> {
    const field = { label: texts.newTitle, value: list.title, longest: LONGEST_TITLE, action: texts.rename };
    const title = await askForText(texts.renameOf(nameOf(list)), field);
    return !title || amendList(list.id, { title, changedAt: Date.now() }) ? '' : texts.notStored;
  }

  async #delete({ id }: SavedList): Promise<void> {
    deleteList(id);
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>('.undo')?.focus();
  }

  async #forget({ id, title }: OwnedRoom): Promise<void> {
    if (await confirmFirst(texts.askToForget, texts.forgetWarning(title), texts.forget)) forgetRoom(id);
  }

  async #toggleTopics(): Promise<void> {
    this.#topics = this.#topics ? undefined : [...(await readyMadeLists()).keys()];
  }

  #list(list: SavedList): TemplateResult {
    const name = nameOf(list);
    const isOpen = list.id === this.#current;
    return html`<li class=${isOpen ? 'marked' : ''}>
      <div>
        <a href="#list=${list.id}" aria-current=${isOpen}><bdi>${name}</bdi></a>
        <p class="soft">${texts.about(list.rows.length, dateOf(list.changedAt))}</p>
      </div>
      <div class="row">
        ${this.rowButton(texts.copy, texts.copyAction(name), () => this.#copy(list.id))}
        ${this.rowButton(texts.rename, texts.renameOf(name), () => this.#rename(list))}
        ${this.rowButton(texts.delete, texts.deleteOf(name), () => this.#delete(list))}
      </div>
    </li>`;
  }

  #room(room: OwnedRoom): TemplateResult {
    return html`<li>
      <div>
        <p>
          <span class="unseen">${texts.yourRoom}</span>
          <a href=${ownerLink(room)}><bdi>${room.title}</bdi></a>
        </p>
        <p class="soft">${dateOf(room.at)}</p>
      </div>
      ${this.rowButton(texts.forget, texts.forgetOf(room.title), () => this.#forget(room))}
    </li>`;
  }

  #shelf<Item extends { id: string }>(label: string, items: Item[], draw: (item: Item) => unknown): unknown {
    if (items.length === 0) return nothing;
    return html`<div>
      <h3>${label}</h3>
      <ul class="items" aria-label=${label}>
        ${repeat(items, ({ id }) => id, draw)}
      </ul>
    </div>`;
  }

  #undo(list: SavedList): TemplateResult {
    const undo = this.pressing(() => amendList(list.id, { deletedAt: undefined }));
    return html`<p class="row">
      <bdi>${texts.deleted(nameOf(list))}</bdi>
      <button class="button slim undo" aria-label=${texts.undoOf(nameOf(list))} @click=${undo}>
        ${texts.undo}
      </button>
    </p>`;
  }

  protected override render(): TemplateResult {
    const [lists, rooms, deleted] = [allLists(), allRooms(), lastDeletedList()];
    const topics = this.#topics?.map(
      (topic, place) => html`<a class="button slim" href="#topic=${place}">${topic}</a>`,
    );
    return html`<section class="box stack">
      <div class="row">
        <h2>${texts.title}</h2>
        <a class="button" href="#new">${texts.new}</a>
        <button class="button" aria-expanded=${!!topics} @click=${this.pressing(() => this.#toggleTopics())}>
          ${texts.readyMade}
        </button>
      </div>
      ${topics ? html`<div class="row" role="group" aria-label=${texts.readyMade}>${topics}</div>` : nothing}
      <p class="soft">${texts.savedHere}</p>
      ${lists.length > 0 ? storageWarning(texts.safariAdvice) : nothing}
      <div class="shelves" ?hidden=${lists.length + rooms.length === 0}>
        ${this.#shelf(texts.lists, lists, (list) => this.#list(list))}
        ${this.#shelf(texts.rooms, rooms, (room) => this.#room(room))}
      </div>
      ${deleted ? this.#undo(deleted) : nothing} ${this.renderNews()}
    </section>`;
  }
}

customElements.define('my-lists', MyLists);
