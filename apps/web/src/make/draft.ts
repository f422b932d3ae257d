import { html, type TemplateResult } from 'lit';
import type { OwnGame } from '../checked.js';
import type { Listing } from '../games/listing.js';
import { text } from '../texts/index.js';
import { valueOf } from '../ui/panel.js';
import { ListEditor } from './list-editor.js';

function isGiven(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : value !== undefined;
}

function isSameWord(one: string, other: string): boolean {
  return one.localeCompare(other, 'en', { sensitivity: 'base' }) === 0;
}

/**
 * One game's options as they are being chosen, with a field for each option in its core's table. A list that
 * replaces the built-in words gets the editor, any other list a box, and an option with choices a menu.
 */
export class Draft {
  readonly listing: Listing;
  readonly #chosen: Record<string, unknown>;
  readonly #editors = new Map<string, ListEditor>();
  /** The lists that are typed in a plain box. */
  readonly #boxes: string[] = [];
  readonly #onChange: () => void;

  constructor(listing: Listing, from: OwnGame['options'], onChange: () => void) {
    this.listing = listing;
    this.#chosen = { ...from };
    this.#onChange = onChange;
    for (const [name, { kind, replaces, most = Infinity }] of Object.entries(listing.options)) {
      if (kind === 'list' && replaces)
        this.#editors.set(name, new ListEditor(this.#label(name), most, this.#words(name), onChange));
      else if (kind === 'list') this.#boxes.push(name);
    }
  }

  /** The options that have been fixed, and that apply. */
  get options(): OwnGame['options'] {
    const all = { ...this.#chosen };
    for (const [name, editor] of this.#editors) all[name] = editor.entries;
    const replaced = this.#replaced;
    return Object.fromEntries(
      Object.entries(all).filter(([name, value]) => isGiven(value) && !replaced.includes(name)),
    );
  }

  /** The words of the boxes that the engine, in parsing the options, had no use for. */
  wordsDroppedBy(parsed: object): string[] {
    return this.#boxes.flatMap((name) => {
      const kept = Reflect.get(parsed, name) as string[];
      return this.#words(name).filter((word) => !kept.some((each) => isSameWord(each, word)));
    });
  }

  render(): TemplateResult {
    const menus = Object.entries(this.listing.options).map(
      ([name, { choices }]) => choices && this.#menu(name, choices),
    );
    return html`${[...this.#editors.values()]}
      <div class="fields">${menus}</div>
      ${this.#boxes.map((name) => this.#box(name))}`;
  }

  get #replaced(): string[] {
    return Object.entries(this.listing.options).flatMap(([name, { replaces = [], implied }]) => {
      const value = this.#editors.get(name)?.entries ?? this.#chosen[name];
      return isGiven(value) && value !== implied ? replaces : [];
    });
  }

  #label(name: string): string {
    return this.listing.texts.options[name] ?? name;
  }

  #words(name: string): string[] {
    return (this.#chosen[name] ?? []) as string[];
  }

  #set(name: string, value: unknown): void {
    this.#chosen[name] = value;
    this.#onChange();
  }

  #menu(name: string, choices: readonly unknown[]): TemplateResult {
    const values = [undefined, ...choices];
    const options = values.map(
      (value, place) =>
        html`<option value=${place} ?selected=${value === this.#chosen[name]}>
          ${value === undefined ? text.maker.notFixed : this.listing.describeChoice(name, value)}
        </option>`,
    );
    return html`<label ?hidden=${this.#replaced.includes(name)}
      >${this.#label(name)}<select
        @change=${(event: Event) => this.#set(name, values[Number(valueOf(event))])}
      >
        ${options}
      </select></label
    >`;
  }

  #box(name: string): TemplateResult {
    return html`<label
      >${this.#label(name)}<textarea
        rows="3"
        .defaultValue=${this.#words(name).join(', ')}
        @input=${(event: Event) => this.#set(name, valueOf(event).match(/\p{L}[^\s,;.]*/gu) ?? [])}
      ></textarea>
    </label>`;
  }
}
