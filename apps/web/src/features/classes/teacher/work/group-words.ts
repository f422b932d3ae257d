import { menu, tickBox, type Choice } from '@orbit-arcade/elements/design';
import type { ListChoices, ListResult, WordListEntry } from '@orbit-arcade/words/list';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { AppError } from '../../../../lib/errors.js';
import { callApi } from '../../../../services/api/client.js';
import type { Room } from '../../../../services/api/routes.js';
import { allLists, readList } from '../../../../services/storage/lists.js';
import { Panel, valueOf } from '../../../../ui/panel.js';
import type { ListReading } from '../../../word-lists/layout-pickers.js';
import { listPreview } from '../../../word-lists/list-preview.js';
import { listImportText } from '../../../word-lists/messages/index.js';
import { nameOfList } from '../../../word-lists/name-of-list.js';
import { entriesOf, merge } from '../../../word-lists/rows.js';
import { wordsOf } from '../../rooms/activity.js';
import type { ClassClient, Group } from '../client/class-client.js';
import { inARow } from '../client/wording.js';
import { workText } from '../messages/index.js';
import { listOfRoom } from './reuse-words.js';
import { WORD_GAME, type Words } from './week-plan.js';

const SHOWN = 40;

/** One group's words for the week: new ones, the same again or a saved list, and with any of them those that it missed. */
export class GroupWords extends Panel implements ListReading {
  readonly labels = listImportText.ofWords;
  choices: ListChoices = {};
  typed: string;
  readonly group: Group;
  readonly #client: ClassClient;
  readonly #lastRooms: readonly Room[];
  readonly #onChange: () => void;
  /** `new`, `same`, or a saved list's id. */
  #source = 'new';
  #result: ListResult | undefined;
  #missed: readonly WordListEntry[] | undefined;
  #notes = '';

  constructor(
    client: ClassClient,
    group: Group,
    lastRooms: readonly Room[],
    typed: string,
    onChange: () => void,
  ) {
    super();
    this.#client = client;
    this.group = group;
    this.#lastRooms = lastRooms;
    this.typed = typed;
    this.#onChange = onChange;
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

  /** It throws an `AppError` if what is typed cannot be read. */
  async read(): Promise<Words> {
    const { entries, options } = await this.#chosen();
    const { rows } = merge(merge([], entries, Infinity).rows, this.#missed ?? [], Infinity);
    return { entries: entriesOf(rows), options };
  }

  async #chosen(): Promise<Words> {
    const [last, saved] = [this.#lastRooms[0], readList(this.#source)];
    if (saved) return { entries: entriesOf(saved.rows), options: saved.options[WORD_GAME.id] ?? {} };
    if (last && this.#source === 'same')
      return { entries: wordsOf(last), options: listOfRoom(last).options[WORD_GAME.id] ?? {} };
    const { readWordList } = await import('@orbit-arcade/words/list');
    const { typed, choices } = this;
    const result = typed.trim() ? await readWordList(typed, choices) : undefined;
    if (typed !== this.typed || choices !== this.choices) return this.#chosen();
    this.#result = result;
    if (result?.ok === false) throw new AppError(workText.unread);
    const { entries = [], language, clueLanguage } = result?.value ?? {};
    return { entries, options: { ...(language && { language }), ...(clueLanguage && { clueLanguage }) } };
  }

  /** The words that anyone did not know at their first try. */
  async #addMissed(isOn: boolean): Promise<void> {
    const reports = await Promise.all(
      (isOn ? this.#lastRooms : []).map(({ id }) =>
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
      ...allLists()
        .filter(({ rows }) => rows.length > 0)
        .map((list) => [list.id, nameOfList(list)] as const),
    ];
    const pick = (source: string): void => {
      this.#source = source;
      this.#onChange();
    };
    const given =
      this.#source === 'same' && last ? wordsOf(last) : entriesOf(readList(this.#source)?.rows ?? []);
    const missed =
      this.#missed &&
      html`<p class="soft">${this.#missed.length > 0 ? wordsInARow(this.#missed) : workText.noneMissed}</p>`;
    return html`<section class="card stack" aria-label=${this.group.name}>
      <h3><bdi>${this.group.name}</bdi></h3>
      ${sources.length > 1 ? html`<div class="unlabelled">${menu(workText.sourceFor(this.group), sources, this.#source, pick)}</div>` : nothing}
      ${this.#source === 'new' ? this.#newWords() : html`<p>${wordsInARow(given)}</p>`}
      ${last ? tickBox(workText.addMissed, !!this.#missed, (isOn) => this.runTask(() => this.#addMissed(isOn))) : nothing}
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
