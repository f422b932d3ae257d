import { menu } from '@orbit-arcade/elements/design';
import type { CourseList } from '@orbit-arcade/words/course';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { locale } from '../../i18n/locale.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { allClasses, classChanges, forgetClass, type OwnedClass } from '../../services/storage/classes.js';
import {
  allLists,
  amendList,
  deleteList,
  lastDeletedList,
  listChanges,
  newList,
  readList,
  saveList,
  type SavedList,
} from '../../services/storage/lists.js';
import { LONGEST_TITLE } from '../../services/storage/titles.js';
import { Panel } from '../../ui/panel.js';
import { askForText, confirmFirst } from '../../ui/sheet.js';
import { storageWarning } from '../../ui/storage-warning.js';
import { teacherLink } from '../classes/teacher/client/links.js';
import { fetchCourse, listsOfYear, usualSpelling, yearChoices } from '../word-lists/course.js';
import { courseText } from '../word-lists/messages/index.js';
import { nameOfList } from '../word-lists/name-of-list.js';
import { myListsText } from './messages/index.js';
import { readyMadeLists } from './ready-made.js';

function dateOf(time: number | undefined): string {
  return time ? new Date(time).toLocaleDateString(locale(), { dateStyle: 'medium' }) : '';
}

/** The lists and the classes that this device has. */
export class MyLists extends Panel {
  /** The list that the maker has open. */
  readonly #current: string;
  #topics: readonly string[] | undefined;
  #course: readonly CourseList[] | undefined;
  #year = 1;

  constructor(current: string) {
    super();
    this.#current = current;
    subscribeWhileConnected(this, [listChanges, classChanges]);
  }

  #copy(id: string): string {
    const list = readList(id);
    if (!list) return '';
    const title = myListsText.copyOf({ list: nameOfList(list) }).slice(0, LONGEST_TITLE);
    return saveList(newList(list.game, { ...list, title })) ? '' : myListsText.notStored;
  }

  async #rename(list: SavedList): Promise<string> {
    const { newTitle, rename } = myListsText;
    const field = { label: newTitle, value: list.title, longest: LONGEST_TITLE, action: rename };
    const title = await askForText(myListsText.renameOf({ list: nameOfList(list) }), field);
    return !title || amendList(list.id, { title, changedAt: Date.now() }) ? '' : myListsText.notStored;
  }

  async #delete({ id }: SavedList): Promise<void> {
    deleteList(id);
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>('.undo')?.focus();
  }

  async #forget({ id, title }: OwnedClass): Promise<void> {
    const { askToForget, forgetWarning, forget } = myListsText;
    if (await confirmFirst(askToForget, forgetWarning({ room: title }), forget)) forgetClass(id);
  }

  async #toggleTopics(): Promise<void> {
    this.#topics = this.#topics ? undefined : [...(await readyMadeLists()).keys()];
  }

  async #toggleCourse(): Promise<void> {
    this.#course = this.#course ? undefined : await fetchCourse();
  }

  #courseLists(course: readonly CourseList[]): TemplateResult {
    const links = listsOfYear(course, this.#year, usualSpelling()).map(
      ({ id, title }) => html`<a class="button slim" href="#course=${id}">${title}</a>`,
    );
    return html`${menu(courseText.year, yearChoices(), this.#year, (year) => this.runTask(() => void (this.#year = year)))}
      <div class="row" role="group" lang="en" aria-label=${courseText.title}>${links}</div>`;
  }

  #list(list: SavedList): TemplateResult {
    const name = nameOfList(list);
    const isOpen = list.id === this.#current;
    return html`<li class=${isOpen ? 'marked' : ''}>
      <div>
        <a href="#list=${list.id}" aria-current=${isOpen}><bdi>${name}</bdi></a>
        <p class="soft">${myListsText.about({ count: list.rows.length, date: dateOf(list.changedAt) })}</p>
      </div>
      <div class="row">
        ${this.rowButton(myListsText.copy, myListsText.copyAction({ list: name }), () => this.#copy(list.id))}
        ${this.rowButton(myListsText.rename, myListsText.renameOf({ list: name }), () => this.#rename(list))}
        ${this.rowButton(myListsText.delete, myListsText.deleteOf({ list: name }), () => this.#delete(list))}
      </div>
    </li>`;
  }

  #room(room: OwnedClass): TemplateResult {
    return html`<li>
      <div>
        <p>
          <span class="unseen">${myListsText.yourRoom}</span>
          <a href=${teacherLink('class', room.id)}><bdi>${room.title}</bdi></a>
        </p>
        <p class="soft">${dateOf(room.at)}</p>
      </div>
      ${this.rowButton(myListsText.forget, myListsText.forgetOf({ room: room.title }), () => this.#forget(room))}
    </li>`;
  }

  #group<Item extends { id: string }>(label: string, items: Item[], draw: (item: Item) => unknown): unknown {
    if (items.length === 0) return nothing;
    return html`<div>
      <h3>${label}</h3>
      <ul class="items scrolls" aria-label=${label}>
        ${repeat(items, ({ id }) => id, draw)}
      </ul>
    </div>`;
  }

  #undo(list: SavedList): TemplateResult {
    const undo = this.onPress(() => amendList(list.id, { deletedAt: undefined }));
    return html`<p class="row">
      <bdi>${myListsText.deleted({ list: nameOfList(list) })}</bdi>
      <button
        class="button slim undo"
        aria-label=${myListsText.undoOf({ list: nameOfList(list) })}
        @click=${undo}
      >
        ${myListsText.undo}
      </button>
    </p>`;
  }

  protected override render(): TemplateResult {
    const [lists, rooms, deleted] = [allLists(), allClasses(), lastDeletedList()];
    const topics = this.#topics?.map(
      (topic, place) => html`<a class="button slim" href="#topic=${place}">${topic}</a>`,
    );
    return html`<section class="card stack">
      <h2>${myListsText.title}</h2>
      <div class="row">
        <a class="button slim" href="#new">${myListsText.new}</a>
        <button
          class="button slim"
          aria-expanded=${!!topics}
          @click=${this.onPress(() => this.#toggleTopics())}
        >
          ${myListsText.readyMade}
        </button>
        <button
          class="button slim"
          aria-expanded=${!!this.#course}
          @click=${this.onPress(() => this.#toggleCourse())}
        >
          ${courseText.title}
        </button>
      </div>
      ${this.#course ? this.#courseLists(this.#course) : nothing}
      ${topics ? html`<div class="row" role="group" aria-label=${myListsText.readyMade}>${topics}</div>` : nothing}
      <p class="soft">${myListsText.savedHere}</p>
      ${lists.length > 0 ? storageWarning(myListsText.safariAdvice) : nothing}
      <div class="stack groups" ?hidden=${lists.length + rooms.length === 0}>
        ${this.#group(myListsText.lists, lists, (list) => this.#list(list))}
        ${this.#group(myListsText.rooms, rooms, (room) => this.#room(room))}
      </div>
      ${deleted ? this.#undo(deleted) : nothing} ${this.renderStatus()}
    </section>`;
  }
}

customElements.define('my-lists', MyLists);
