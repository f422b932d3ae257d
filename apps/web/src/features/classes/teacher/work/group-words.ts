import { menu, tickBox, type Choice } from '@orbit-arcade/elements/design';
import type { ListChoices, ListResult, WordListEntry } from '@orbit-arcade/words/list';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { AppError } from '../../../../lib/errors.js';
import { callApi } from '../../../../services/api/client.js';
import type { Room } from '../../../../services/api/routes.js';
import { allLists, readList, type Row } from '../../../../services/storage/lists.js';
import { Panel, valueOf } from '../../../../ui/panel.js';
import { yearChoices } from '../../../word-lists/course.js';
import type { ListReading } from '../../../word-lists/layout-pickers.js';
import { listPreview } from '../../../word-lists/list-preview.js';
import { courseText, listImportText, unitsText } from '../../../word-lists/messages/index.js';
import { nameOfList } from '../../../word-lists/name-of-list.js';
import { entriesOf, merge } from '../../../word-lists/rows.js';
import { entriesWithUnits, nameOfUnit, splitMenu } from '../../../word-lists/units.js';
import { wordsOf } from '../../rooms/activity.js';
import type { ClassClient, Group } from '../client/class-client.js';
import { inARow } from '../client/wording.js';
import { workText } from '../messages/index.js';
import { listOfRoom } from './reuse-words.js';
import { lastRoomsOf, WORD_GAME, type Selection, type Words, type WorkDraft } from './week-plan.js';
import { courseLists, listsOfRows } from './weekly-lists.js';

const SHOWN = 40;

/** One group's words for the week: new ones, the same again, the course's or a saved list's, and with any of them those that it missed. */
export class GroupWords extends Panel implements ListReading {
  readonly labels = listImportText.ofWords;
  choices: ListChoices = {};
  typed: string;
  readonly group: Group;
  readonly #client: ClassClient;
  readonly #lastRooms: readonly Room[];
  readonly #onChange: () => void;
  /** The latest that have opened. A term may have been set ahead. */
  readonly #playedRooms: readonly Room[];
  selection: Selection;
  /** What the source last gave: its rows, if it can be split, and its lists. */
  #rows: readonly Row[] = [];
  #lists: readonly Words[] = [];
  #turn = 0;
  #result: ListResult | undefined;
  #missed: readonly WordListEntry[] | undefined;
  #notes = '';

  constructor(
    client: ClassClient,
    group: Group,
    rooms: readonly Room[],
    draft: WorkDraft | undefined,
    onChange: () => void,
  ) {
    super();
    this.#client = client;
    this.group = group;
    this.#lastRooms = lastRoomsOf(rooms, group.id);
    this.#playedRooms = lastRoomsOf(
      rooms.filter(({ opensAt }) => opensAt <= Date.now()),
      group.id,
    );
    this.typed = draft?.words[group.id] ?? '';
    this.#onChange = onChange;
    const hasTiles = this.#lastRooms.some(({ options }) => options.input === 'tiles');
    this.selection = draft?.selections?.[group.id] ?? { source: 'new', year: 1, hasTiles };
  }

  /** What is wrong with the words, or worth knowing of them. */
  set notes(notes: string) {
    this.#notes = notes;
    this.requestUpdate();
  }

  choose(choices: ListChoices): void {
    this.choices = choices;
    this.#onChange();
  }

  /** How many lists there are from the chosen one on. */
  get listsLeft(): number {
    return this.#lists.length - this.#first;
  }

  /** A list for each week, from the chosen one on. It throws an `AppError` if what is typed cannot be read. */
  async read(): Promise<Words[]> {
    const turn = ++this.#turn;
    const lists = await this.#listsOfSource();
    if (turn === this.#turn) this.#lists = lists;
    const input = this.selection.hasTiles ? 'tiles' : undefined;
    return lists.slice(this.#first).map(({ entries, options, ...list }, week) => {
      const { rows } = merge(merge([], entries, Infinity).rows, (week === 0 && this.#missed) || [], Infinity);
      return { ...list, entries: entriesOf(rows), options: { ...options, input } };
    });
  }

  /** Until the teacher picks a list, it is the one after that which the group had last. */
  get #first(): number {
    const last = new Set(this.#lastRooms.flatMap(wordsOf).map(({ word }) => word));
    const after = this.#lists.findIndex(({ entries }) => entries.every(({ word }) => last.has(word))) + 1;
    const place = this.selection.picked ?? after;
    return place < this.#lists.length ? place : 0;
  }

  async #listsOfSource(): Promise<Words[]> {
    const [last, saved] = [this.#lastRooms[0], readList(this.selection.source)];
    this.#rows = [];
    if (this.selection.source === 'course') return courseLists(this.selection.year);
    if (last && this.selection.source === 'same')
      return [{ entries: wordsOf(last), options: listOfRoom(last).options[WORD_GAME.id] ?? {} }];
    const { rows, options } = saved
      ? { ...saved, options: saved.options[WORD_GAME.id] ?? {} }
      : await this.#readTyped();
    this.#rows = rows;
    return listsOfRows(rows, this.selection.split, options);
  }

  async #readTyped(): Promise<{ rows: readonly Row[]; options: Words['options'] }> {
    const { readWordList } = await import('@orbit-arcade/words/list');
    const { typed, choices } = this;
    const result = typed.trim() ? await readWordList(typed, choices) : undefined;
    if (typed !== this.typed || choices !== this.choices) return this.#readTyped();
    this.#result = result;
    if (result?.ok === false) throw new AppError(workText.unread);
    const { language, clueLanguage } = result?.value ?? {};
    return {
      rows: merge([], result ? entriesWithUnits(result.value) : [], Infinity).rows,
      options: { ...(language && { language }), ...(clueLanguage && { clueLanguage }) },
    };
  }

  #select(choice: Partial<Selection>): void {
    this.selection = { ...this.selection, ...choice };
    this.#onChange();
  }

  #pickSource(source: string): void {
    const saved = readList(source);
    const hasTiles = this.selection.hasTiles || saved?.options[WORD_GAME.id]?.input === 'tiles';
    this.#lists = [];
    this.#select({ source, split: saved?.split, picked: undefined, hasTiles });
  }

  /** The menus that say which of several lists comes first. */
  #listMenus(): TemplateResult {
    const choose = (choice: Partial<Selection>): void => this.#select({ picked: undefined, ...choice });
    const { year, split } = this.selection;
    const isCourse = this.selection.source === 'course';
    const lists = this.#lists.map(
      ({ title = '', entries }, place) => [place, nameOfUnit({ title }, entries.length)] as const,
    );
    return html`${
      isCourse
        ? menu(courseText.year, yearChoices(), year, (chosen) => choose({ year: chosen }))
        : splitMenu(this.#rows, split, (chosen) => choose({ split: chosen }))
    }
    ${lists.length > 1 ? menu(isCourse ? courseText.list : unitsText.unit, lists, this.#first, (picked) => choose({ picked })) : nothing}`;
  }

  /** The words that anyone did not know at their first try. */
  async #addMissed(isOn: boolean): Promise<void> {
    const reports = await Promise.all(
      (isOn ? this.#playedRooms : []).map(({ id }) =>
        callApi('GET /rooms/{id}/report', this.#client.about({ id })),
      ),
    );
    const missed = reports.flatMap(({ words }) =>
      words.flatMap(({ word, also = [], clue = '', missed }) =>
        missed > 0 ? { word, also: [...also], clue } : [],
      ),
    );
    this.#missed = isOn ? entriesOf(merge([], missed, Infinity).rows) : undefined;
    this.#onChange();
  }

  #onInput(event: InputEvent): void {
    this.typed = valueOf(event);
    this.choose(event.inputType === 'insertFromPaste' || !this.typed ? {} : this.choices);
  }

  #newWords(): TemplateResult {
    const result = this.#result;
    const entries = result?.ok ? result.value.entries : [];
    const preview =
      result &&
      listPreview(
        this,
        result,
        html`<b>${listImportText.found({ count: entries.length })}</b> ${wordsInARow(entries)}`,
        { isBrief: true },
      );
    return html`<textarea
        rows="4"
        aria-label=${workText.wordsFor(this.group)}
        placeholder=${workText.pasteHere}
        .value=${live(this.typed)}
        @input=${(event: InputEvent) => this.#onInput(event)}
      ></textarea>
      ${preview}`;
  }

  protected override render(): TemplateResult {
    const [last] = this.#lastRooms;
    const sources: Choice<string>[] = [
      ['new', workText.newWords],
      ...(last ? [['same', workText.sameWords] as const] : []),
      ['course', courseText.title],
      ...allLists()
        .filter(({ rows }) => rows.length > 0)
        .map((list) => [list.id, nameOfList(list)] as const),
    ];
    const given = this.#lists[this.#first]?.entries ?? [];
    const missed =
      this.#missed &&
      html`<p class="soft">${this.#missed.length > 0 ? wordsInARow(this.#missed) : workText.noneMissed}</p>`;
    return html`<section class="card stack" aria-label=${this.group.name}>
      <h3><bdi>${this.group.name}</bdi></h3>
      <div class="unlabelled">
        ${menu(workText.sourceFor(this.group), sources, this.selection.source, (source) => this.#pickSource(source))}
      </div>
      ${this.selection.source === 'new' ? this.#newWords() : nothing} ${this.#listMenus()}
      ${this.selection.source === 'new' && this.#lists.length < 2 ? nothing : html`<p>${wordsInARow(given)}</p>`}
      ${tickBox(courseText.tiles, this.selection.hasTiles, (hasTiles) => this.#select({ hasTiles }))}
      ${this.#playedRooms.length > 0 ? tickBox(workText.addMissed, !!this.#missed, (isOn) => this.runTask(() => this.#addMissed(isOn))) : nothing}
      ${missed}
      <p class="advice" role="status">${this.#notes}</p>
      ${this.renderStatus()}
    </section>`;
  }
}

customElements.define('group-words', GroupWords);

function wordsInARow(entries: readonly WordListEntry[]): TemplateResult {
  return html`${inARow(entries.slice(0, SHOWN).map(({ word }) => word))}${entries.length > SHOWN ? ' …' : ''}`;
}
