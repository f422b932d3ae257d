import { listOptionOf, type Listing } from '../../games/contract/listing.js';
import { findListing, LISTINGS } from '../../games/listings.js';
import { requestPersistentStorage } from '../../lib/persistence.js';
import { Store, subscribeUntil, type Subscribable } from '../../lib/store.js';
import { listChanges, readList, saveList, type Row, type SavedList } from '../../services/storage/lists.js';

const MOST_UNDOS = 50;

/** What undoing a step puts back. */
interface Undo extends Pick<SavedList, 'rows'>, Partial<Pick<SavedList, 'pasted' | 'choices'>> {
  /** Options that changed with the rows. */
  readonly chosen?: Draft['chosen'];
}

/** Choices from menus alone are not worth a place in My lists. The page's address holds those. */
function hasWork({ title, rows, pasted, options }: SavedList): boolean {
  const values = Object.values(options).flatMap((chosen) => Object.values(chosen));
  return [title, rows, pasted, ...values.filter(Array.isArray)].some(({ length }) => length > 0);
}

function undosOf({ rowsBefore }: SavedList): Undo[] {
  return rowsBefore ? [{ rows: rowsBefore }] : [];
}

/** The list that is being made. Every change is saved at once, and one from another tab is followed. */
export class Draft implements Subscribable {
  /** `false` while the browser has no room for it. */
  isStored = true;
  readonly #list: Store<SavedList>;
  #undos: Undo[];
  /** The cell that was last typed in. Typing on there is the same step to undo. */
  #typingIn: string | undefined;

  constructor(list: SavedList) {
    this.#list = new Store(list);
    this.#undos = undosOf(list);
  }

  get list(): SavedList {
    return this.#list.value;
  }

  get listing(): Listing {
    return findListing(this.list.game) ?? LISTINGS[0];
  }

  /** The options that have been fixed for the chosen game. */
  get chosen(): Readonly<Record<string, unknown>> {
    return this.list.options[this.listing.id] ?? {};
  }

  /** How many words a game takes. */
  get most(): number {
    return this.listing.options[listOptionOf(this.listing) ?? '']?.most ?? Infinity;
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  subscribe(listener: () => void): () => void {
    return this.#list.subscribe(listener);
  }

  followOthers(signal: AbortSignal): void {
    subscribeUntil(listChanges, () => this.#catchUp(), signal);
  }

  change(parts: Partial<SavedList>): void {
    this.#catchUp();
    const list = { ...this.list, ...parts, changedAt: Date.now(), deletedAt: undefined };
    if (hasWork(list) || readList(list.id)) this.isStored = saveList(list);
    this.#list.set(list);
  }

  choose(options: Readonly<Record<string, unknown>>): void {
    this.#catchUp();
    this.change({ options: { ...this.list.options, [this.listing.id]: { ...this.chosen, ...options } } });
  }

  /** Undoing it also puts back `undoneWith`, such as the text that the rows came from. */
  editRows(
    edit: (rows: readonly Row[]) => Row[],
    { cell, undoneWith }: { cell?: string | undefined; undoneWith?: Partial<Undo> } = {},
  ): void {
    this.#catchUp();
    const before = this.list.rows;
    const rows = edit(before);
    if (!cell || cell !== this.#typingIn)
      this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), { ...undoneWith, rows: before }];
    this.#typingIn = cell;
    this.change({ rows, rowsBefore: rows.length === before.length ? undefined : before });
    requestPersistentStorage();
  }

  /** Ticks as many of these rows as a game takes, and no others. */
  pick(rows: readonly Row[]): void {
    const picked = new Set(rows.slice(0, this.most));
    this.editRows((all) => all.map((row) => ({ ...row, isPicked: picked.has(row) })));
  }

  undo(): void {
    this.#catchUp();
    const step = this.#undos.pop();
    this.#typingIn = undefined;
    if (!step) return;
    const { chosen, ...parts } = step;
    // Text that has been pasted since is not written over.
    this.change({ ...(this.list.pasted ? { rows: step.rows } : parts), rowsBefore: undefined });
    if (chosen) this.choose(chosen);
  }

  #catchUp(): void {
    const stored = readList(this.list.id);
    if (!stored || isSameList(stored, this.list)) return;
    // This page's steps would undo the other tab's work too.
    if (JSON.stringify(stored.rows) !== JSON.stringify(this.list.rows)) this.#undos = undosOf(stored);
    this.#list.set(stored);
  }
}

function isSameList(one: SavedList, other: SavedList): boolean {
  return one.changedAt === other.changedAt && one.title === other.title && one.deletedAt === other.deletedAt;
}
