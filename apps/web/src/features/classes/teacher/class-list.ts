import type { ListChoices, ListResult, ReadList } from '@orbit-arcade/words/list';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_PUPIL_NAME } from '../../../services/storage/classes.js';
import { Panel, valueOf } from '../../../ui/panel.js';
import type { ListReading } from '../../word-lists/layout-pickers.js';
import { listPreview } from '../../word-lists/list-preview.js';
import { listImportText } from '../../word-lists/messages/index.js';
import { inARow } from './client/wording.js';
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
  readonly #label: string;
  readonly #onRead: (names: readonly string[]) => void;
  #typed = '';
  #result: ListResult<ReadList<string>> | undefined;

  /** `onRead` hears the names whenever they have changed and could be used. */
  constructor(label: string, onRead: (names: readonly string[]) => void = () => undefined) {
    super();
    this.#label = label;
    this.#onRead = onRead;
  }

  /** Puts text in the box, and shows how it reads. */
  type(typed: string): void {
    this.#typed = typed;
    this.choices = {};
    void this.runTask(() => this.#read());
  }

  choose(choices: ListChoices): void {
    this.choices = choices;
    void this.runTask(async () => {
      await this.#read();
      if (this.#isUsable) this.#onRead(this.#names);
    });
  }

  /** If they cannot be used, it gives `undefined` and takes the focus, so that its reason is in view. */
  async names(): Promise<readonly string[] | undefined> {
    await this.#read();
    this.requestUpdate();
    if (this.#isUsable) return this.#names;
    this.querySelector('textarea')?.focus();
    return undefined;
  }

  get #isUsable(): boolean {
    return this.#result?.ok !== false && !errorIn(this.#names);
  }

  get #names(): readonly string[] {
    return this.#result?.ok ? this.#result.value.entries : [];
  }

  async #read(): Promise<void> {
    const { readNameList } = await import('@orbit-arcade/words/list');
    const { choices } = this;
    const typed = this.#typed;
    const result = typed.trim() ? await readNameList(typed, choices) : undefined;
    if (typed === this.#typed && choices === this.choices) this.#result = result;
    else await this.#read();
  }

  #onInput(event: InputEvent): void {
    this.#typed = valueOf(event);
    this.choose(event.inputType === 'insertFromPaste' || !this.#typed ? {} : this.choices);
  }

  #preview(result: ListResult<ReadList<string>>): TemplateResult {
    const names = this.#names;
    const shown = inARow(names.slice(0, MOST_NAMES), ' · ');
    return listPreview(this, result, html`<b>${classListText.found({ count: names.length })}</b> ${shown}`);
  }

  protected override render(): TemplateResult {
    const error = errorIn(this.#names);
    return html`<div class="stack">
      <label
        >${this.#label}<textarea
          rows="5"
          .value=${live(this.#typed)}
          @input=${(event: InputEvent) => this.#onInput(event)}
        ></textarea>
      </label>
      ${this.#result ? this.#preview(this.#result) : nothing}
      ${error ? html`<p class="warning" role="alert">${error}</p>` : nothing}
    </div>`;
  }
}

customElements.define('class-list-field', ClassListField);
