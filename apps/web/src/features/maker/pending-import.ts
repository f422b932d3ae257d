import {
  readWordList,
  type ListChoices,
  type ListResult,
  type WordListEntry,
} from '@orbit-arcade/words/list';
import type { ListReading } from '../word-lists/layout-pickers.js';
import { listImportText } from '../word-lists/messages/index.js';
import { merge, type Merged } from '../word-lists/rows.js';
import { entriesWithUnits } from '../word-lists/units.js';
import type { Draft } from './draft.js';

/** A little over the reader's limit for a workbook, so that it can still say what kind of file a huge one is. */
const MOST_BYTES = 22_000_000;

/** Words on their way into a draft: pasted text or a file, as it reads with the choices that have been made. */
export class PendingImport implements ListReading {
  readonly labels = listImportText.ofWords;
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

  get entries(): readonly WordListEntry[] {
    return this.result?.ok ? this.result.value.entries : [];
  }

  /** The languages that the headings name, unless the teacher has chosen others. */
  get languages(): Record<string, string> {
    const { language, clueLanguage } = this.result?.ok ? this.result.value : {};
    const { chosen } = this.#draft;
    return {
      ...(language && !chosen.language && { language }),
      ...(clueLanguage && !chosen.clueLanguage && { clueLanguage }),
    };
  }

  /** The draft's rows as they will be once these words are added. */
  get merged(): Merged {
    return merge(
      this.#draft.list.rows,
      this.result?.ok ? entriesWithUnits(this.result.value) : [],
      this.#draft.most,
    );
  }

  /** Choices outlast a correction to the text, but not a new paste. */
  type(pasted: string, isNew: boolean): void {
    this.file = undefined;
    this.#draft.change({ pasted, ...((isNew || !pasted) && { choices: {} }) });
  }

  async open(file: File): Promise<void> {
    this.file = { name: file.name, bytes: await file.slice(0, MOST_BYTES).arrayBuffer(), choices: {} };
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
    const { merged, languages } = this;
    const { pasted, choices } = this.#draft.list;
    const chosen = Object.fromEntries(Object.keys(languages).map((name) => [name, undefined]));
    this.#draft.editRows(() => merged.rows, { undoneWith: { pasted, choices, chosen } });
    this.#draft.choose(languages);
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
