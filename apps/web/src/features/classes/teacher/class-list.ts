import type { ListChoices, ListResult, ReadList } from '@orbit-arcade/words/list';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { AppError } from '../../../lib/errors.js';
import { LONGEST_PUPIL_NAME } from '../../../services/storage/rooms.js';
import { Panel, valueOf } from '../../../ui/panel.js';
import type { ListReading } from '../../word-lists/layout-pickers.js';
import { listPreview, sentencesOf } from '../../word-lists/list-preview.js';
import { listImportText } from '../../word-lists/messages/index.js';
import { classListText } from './messages/index.js';

const MOST_NAMES = 500;

/** The server checks this too. Here the error is named in the page's language. */
function errorIn(names: readonly string[]): string | undefined {
  if (names.length > MOST_NAMES) return classListText.tooMany({ most: MOST_NAMES, names: names.length });
  const long = names.find((name) => Array.from(name).length > LONGEST_PUPIL_NAME);
  if (long) return classListText.tooLong({ most: LONGEST_PUPIL_NAME, name: long.slice(0, 60) });
  const folded = names.map((name) => name.toLowerCase());
  const twice = names.find((name, place) => folded.indexOf(name.toLowerCase()) < place);
  return twice && classListText.twice({ name: twice });
}

/** A box for a class list, which shows how it was read. */
export class ClassListField extends Panel implements ListReading {
  readonly labels = listImportText.ofNames;
  choices: ListChoices = {};
  /** Names that were read before. A line that is one of them is not read again. */
  #given: readonly string[] = [];
  #typed: string | undefined;
  #result: ListResult<ReadList<string>> | undefined;
  readonly #onRead: (names: readonly string[]) => void;

  /** `onRead` hears the names whenever they have changed and could be used. */
  constructor(onRead: (names: readonly string[]) => void = () => undefined) {
    super();
    this.#onRead = onRead;
  }

  get isChanged(): boolean {
    return this.#typed !== undefined;
  }

  show(names: readonly string[]): void {
    this.#given = names;
    this.#typed = undefined;
    this.#result = undefined;
    this.choices = {};
    this.requestUpdate();
  }

  /** Puts text in the box, and shows how it reads. */
  type(typed: string): void {
    this.#typed = typed;
    void this.runTask(() => this.#read());
  }

  choose(choices: ListChoices): void {
    this.choices = choices;
    void this.runTask(async () => this.#onRead(await this.names()));
  }

  /** It throws an `AppError` if they cannot be used. */
  async names(): Promise<readonly string[]> {
    if (!this.isChanged) return this.#given;
    await this.#read();
    const result = this.#result;
    const error = result?.ok === false ? sentencesOf(result.details) : errorIn(this.#names);
    if (error) throw new AppError(error);
    return this.#names;
  }

  get #lines(): string[] {
    return this.#typed?.split('\n') ?? [];
  }

  get #names(): string[] {
    const kept = this.#lines.filter((line) => this.#given.includes(line));
    return [...kept, ...(this.#result?.ok ? this.#result.value.entries : [])];
  }

  async #read(): Promise<void> {
    const { readNameList } = await import('@orbit-arcade/words/list');
    const { choices } = this;
    const typed = this.#typed;
    const fresh = this.#lines.map((line) => (this.#given.includes(line) ? '' : line)).join('\n');
    const result = fresh.trim() ? await readNameList(fresh, choices) : undefined;
    if (typed === this.#typed && choices === this.choices) this.#result = result;
    else await this.#read();
  }

  #onInput(event: InputEvent): void {
    this.#typed = valueOf(event);
    this.choose(event.inputType === 'insertFromPaste' || !this.#typed ? {} : this.choices);
  }

  #preview(result: ListResult<ReadList<string>>): TemplateResult {
    const names = this.#names;
    const shown = names
      .slice(0, MOST_NAMES)
      .map((name, place) => html`${place > 0 ? ' · ' : ''}<bdi>${name}</bdi>`);
    return listPreview(this, result, html`<b>${classListText.found({ count: names.length })}</b> ${shown}`);
  }

  protected override render(): TemplateResult {
    const error = errorIn(this.#names);
    return html`<div class="stack">
      <label
        >${classListText.label}<textarea
          rows="4"
          .value=${live(this.#typed ?? this.#given.join('\n'))}
          @input=${(event: InputEvent) => this.#onInput(event)}
        ></textarea>
      </label>
      ${this.#result ? this.#preview(this.#result) : nothing}
      ${error ? html`<p class="warning" role="status">${error}</p>` : nothing}
      <p class="soft">${classListText.about}</p>
    </div>`;
  }
}

customElements.define('class-list-field', ClassListField);
