import type { ListChoices, ListResult, ReadList } from '@orbit-arcade/words/list';
import { describeDetail } from '@orbit-arcade/words/list-wording';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Problem } from '../problem.js';
import { text } from '../texts/index.js';
import type { Reading } from '../ui/layout-pickers.js';
import { listPreview } from '../ui/list-preview.js';
import { Panel, valueOf } from '../ui/panel.js';

const MOST_NAMES = 500;
export const LONGEST_NAME = 40;
const texts = text.classList;

/** The server checks this too. Here the catalogue can name the fault. */
function faultIn(names: readonly string[]): string | undefined {
  if (names.length > MOST_NAMES) return texts.tooMany(MOST_NAMES, names.length);
  const long = names.find((name) => Array.from(name).length > LONGEST_NAME);
  if (long) return texts.tooLong(LONGEST_NAME, long.slice(0, 60));
  const folded = names.map((name) => name.toLowerCase());
  const twice = names.find((name, place) => folded.indexOf(name.toLowerCase()) < place);
  return twice && texts.twice(twice);
}

/** A box for a class list, which shows how it was read. */
export class ClassListField extends Panel implements Reading {
  readonly labels = text.listImport.ofNames;
  choices: ListChoices = {};
  /** Names that were read before. They stand as they are until the text is changed. */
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

  /** Puts text in the box, as if it had been typed. */
  type(typed: string, choices: ListChoices = {}): void {
    this.#typed = typed;
    this.choose(choices);
  }

  choose(choices: ListChoices): void {
    this.choices = choices;
    // A fault is told by the preview, or when the names are wanted.
    void this.attempt(async () => this.#onRead(await this.names()));
  }

  /** It throws a `Problem` if they cannot be used. */
  async names(): Promise<readonly string[]> {
    if (!this.isChanged) return this.#given;
    await this.#read();
    const result = this.#result;
    if (!result) return [];
    if (!result.ok)
      throw new Problem(
        result.details.map((detail) => describeDetail(detail, text.listImport.reader)).join(' '),
      );
    const fault = faultIn(result.value.entries);
    if (fault) throw new Problem(fault);
    return result.value.entries;
  }

  async #read(): Promise<void> {
    const { readNameList } = await import('@orbit-arcade/words/list');
    const { choices } = this;
    const typed = this.#typed;
    const result = typed?.trim() ? await readNameList(typed, choices) : undefined;
    if (typed === this.#typed && choices === this.choices) this.#result = result;
    else await this.#read();
  }

  #onInput(event: InputEvent): void {
    const typed = valueOf(event);
    this.type(typed, event.inputType === 'insertFromPaste' || !typed ? {} : this.choices);
  }

  #preview(result: ListResult<ReadList<string>>): TemplateResult {
    const names = result.ok ? result.value.entries : [];
    const shown = names
      .slice(0, MOST_NAMES)
      .map((name, place) => html`${place > 0 ? ' · ' : ''}<bdi>${name}</bdi>`);
    return listPreview(this, result, html`<b>${texts.found(names.length)}</b> ${shown}`);
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <label
        >${texts.label}<textarea
          rows="4"
          .value=${live(this.#typed ?? this.#given.join('\n'))}
          @input=${(event: InputEvent) => this.#onInput(event)}
        ></textarea>
      </label>
      ${this.#result ? this.#preview(this.#result) : nothing}
      <p class="soft">${texts.about}</p>
    </div>`;
  }
}

customElements.define('class-list-field', ClassListField);
