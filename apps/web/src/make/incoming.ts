import type { ListChoices, ListLayout, ListResult, WordListEntry } from '@orbit-arcade/words/list';
import { readWordList } from '@orbit-arcade/words/list';
import type { Draft } from './draft.js';
import { merge, type Merged } from './rows.js';

/** A little over the reader's limit for a workbook, so that it can still say what kind of file a huge one is. */
const MOST_BYTES = 22_000_000;

/** Words on their way into a draft: pasted text or a file, as it reads with the choices that have been made. */
export class Incoming {
  /** It stands in front of any pasted text until it is added or dropped. */
  file: { readonly name: string; readonly bytes: ArrayBuffer; readonly choices: ListChoices } | undefined;
  result: ListResult | undefined;
  readonly #draft: Draft;
  readonly #onChange: () => void;

  constructor(draft: Draft, onChange: () => void) {
    this.#draft = draft;
    this.#onChange = onChange;
  }

  get choices(): ListChoices {
    return this.file?.choices ?? this.#draft.list.choices;
  }

  /** It has the latest choices at once, though reading with them takes a moment. */
  get layout(): ListLayout | undefined {
    const layout = this.result?.ok ? this.result.value.layout : this.result?.layout;
    return layout && { ...layout, ...this.choices };
  }

  get entries(): readonly WordListEntry[] {
    return this.result?.ok ? this.result.value.entries : [];
  }

  /** The draft's rows as they will be once these words are added. */
  get merged(): Merged {
    return merge(this.#draft.list.rows, this.entries, this.#draft.most);
  }

  /** Choices outlast a correction to the text, but not a new paste. */
  type(pasted: string, isNew: boolean): void {
    this.file = undefined;
    this.#draft.change({ pasted, ...((isNew || !pasted) && { choices: {} }) });
  }

  async open(file: File): Promise<void> {
    // Guessing a file's encoding takes a large download, which is not kept for use offline.
    const choices = navigator.onLine ? {} : { encoding: 'utf-8' };
    this.file = { name: file.name, bytes: await file.slice(0, MOST_BYTES).arrayBuffer(), choices };
    this.result = undefined;
    this.#onChange();
  }

  choose(choices: ListChoices): void {
    if (!this.file) return this.#draft.change({ choices });
    this.file = { ...this.file, choices };
    this.#onChange();
  }

  /** Brings `result` up to date. */
  async read(): Promise<void> {
    const { file, choices } = this;
    const { pasted } = this.#draft.list;
    const result = file || pasted.trim() ? await readWordList(file?.bytes ?? pasted, choices) : undefined;
    const isCurrent = file === this.file && pasted === this.#draft.list.pasted && choices === this.choices;
    if (isCurrent) this.result = result;
    else await this.read();
  }

  async accept(): Promise<Merged | undefined> {
    await this.read();
    return this.#add();
  }

  /** A file is not saved as pasted text is, and its words are in the link already. So leaving the page adds them. */
  keepFile(): void {
    if (this.file) this.#add();
  }

  #add(): Merged | undefined {
    if (!this.result?.ok) return undefined;
    const { merged } = this;
    const { pasted, choices } = this.#draft.list;
    this.#draft.editRows(() => merged.rows, { undoneWith: { pasted, choices } });
    this.drop();
    return merged;
  }

  drop(): void {
    const { file } = this;
    this.file = undefined;
    this.result = undefined;
    if (file) this.#onChange();
    else this.type('', true);
  }
}
