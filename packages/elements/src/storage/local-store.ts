/** Why something was not kept or not read. */
export type StorageError = 'unavailable' | 'newer' | 'damaged';

/** The highest score in one mode of one game. */
export interface Best {
  readonly game: string;
  readonly mode: string;
  readonly score: number;
}

interface StoredRecord {
  readonly format: number;
  readonly data?: unknown;
  readonly notes?: unknown;
}

/** Records that could not be stored, by their key in storage, each with the stored text that it should have replaced. */
type Unsaved = Map<string, { readonly record: StoredRecord; readonly over: string | undefined }>;

const FORMAT = 1;

/** Every store in a page shares these, as it shares the storage that they stand in for. */
const unsavedInPage: Unsaved = new Map();

/** A browser tells other pages of a write, but not the page that made it. So stores tell each other, through this. */
const writes = new EventTarget();

function parseRecord(text: string | undefined): StoredRecord | undefined {
  if (text === undefined) return undefined;
  try {
    return { format: 0, ...(JSON.parse(text) as object) };
  } catch {
    return { format: 0 };
  }
}

export function isScore(data: unknown): data is number {
  return typeof data === 'number' && data >= 0;
}

/**
 * Small records in `localStorage`, each `{ format, data }` under a key of its own, so that two tabs or one bad
 * record cannot spoil the rest. Nothing here throws: what cannot be stored is kept for the life of the page.
 */
export class LocalStore {
  readonly #prefix: string;
  readonly #lasting: boolean;
  readonly #onError: ((error: StorageError) => void) | undefined;
  readonly #unsaved: Unsaved;

  /** `key` is an element's `storage-key`. With `null`, storage is never touched. */
  constructor(key?: string | null, onError?: (error: StorageError) => void);
  /** @internal A test gives each of its pages a memory of its own. */
  constructor(key: string, onError: (error: StorageError) => void, unsaved: Unsaved);
  constructor(key: string | null = '', onError?: (error: StorageError) => void, unsaved = unsavedInPage) {
    this.#unsaved = key === null ? (new Map() as Unsaved) : unsaved;
    this.#prefix = `orbit-arcade/${key?.replace(/[%/]/g, encodeURIComponent) ?? ''}/`;
    this.#lasting = key !== null;
    this.#onError = onError;
  }

  /** A record that fails `isValid` is set aside. One of a newer format is left as it is. */
  read<T>(name: string, isValid: (data: unknown) => data is T): T | undefined {
    const record = this.#open(name);
    if (!record) return undefined;
    if (record.format > FORMAT) this.#onError?.('newer');
    else if (record.format === FORMAT && isValid(record.data)) return record.data;
    else this.setAside(name);
    return undefined;
  }

  /** The notes that were written with a record. */
  notesOn(name: string): unknown {
    return this.#open(name)?.notes;
  }

  /**
   * Stores a record, and says whether that worked. `undefined` removes it.
   * `notes` are stored in the same write, where a version that does not know them passes them over.
   */
  write(name: string, data: unknown, notes?: object): boolean {
    const record = { format: FORMAT, data, notes };
    const over = this.#storedText(name);
    const isNewer = (parseRecord(over)?.format ?? 0) > FORMAT;
    const isStored = !isNewer && this.#store(name, data === undefined ? undefined : JSON.stringify(record));
    if (isStored) this.#unsaved.delete(this.#prefix + name);
    else this.#unsaved.set(this.#prefix + name, { record, over });
    this.#tell(name);
    return isStored;
  }

  /**
   * Calls `listener` after a record whose name begins with `start` may have changed, in this page or another.
   * Returns a function that unsubscribes.
   */
  subscribe(listener: () => void, start = ''): () => void {
    const subscription = new AbortController();
    const { signal } = subscription;
    const hear = (key: string | null): void => {
      if (key === null || key.startsWith(this.#prefix + start)) listener();
    };
    writes.addEventListener('write', (event) => hear((event as CustomEvent<string>).detail), { signal });
    addEventListener('storage', ({ key }) => hear(key), { signal });
    // A page hears nothing while it is in the back/forward cache.
    addEventListener('pageshow', ({ persisted }) => persisted && listener(), { signal });
    return () => subscription.abort();
  }

  /** Moves a record that cannot be used to a name under `aside/`, where nothing overwrites it. */
  setAside(name: string): void {
    this.#use((storage) => {
      storage.setItem(
        `${this.#prefix}aside/${Date.now()}/${name}`,
        storage.getItem(this.#prefix + name) ?? '',
      );
      storage.removeItem(this.#prefix + name);
    });
    this.#unsaved.delete(this.#prefix + name);
    this.#onError?.('damaged');
  }

  /** The names of the records that begin with `start`. */
  names(start = ''): string[] {
    const stored = this.#use((storage) => Object.keys(storage)) ?? [];
    const keys = new Set([...stored, ...this.#unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(this.#prefix + start))
      .map((key) => key.slice(this.#prefix.length));
  }

  /** Removes every record, whatever its format. */
  erase(): void {
    for (const name of this.names()) {
      this.#store(name, undefined);
      this.#unsaved.delete(this.#prefix + name);
      this.#tell(name);
    }
  }

  /** The best score in a mode, or 0. */
  best(game: string, mode: string): number {
    return this.read(`best/${game}/${mode}`, isScore) ?? 0;
  }

  /** Every best in this store. */
  bests(): Best[] {
    return this.names('best/').flatMap((name) => {
      const [, game = '', mode = ''] = name.split('/');
      const score = this.best(game, mode);
      return score > 0 ? { game, mode, score } : [];
    });
  }

  /** Keeps the score if it is strictly higher than the best, and says whether it was. */
  raiseBest({ game, mode, score }: Best): boolean {
    const isHigher = score > this.best(game, mode);
    if (isHigher) this.write(`best/${game}/${mode}`, score);
    return isHigher;
  }

  /** A record that could not be stored stands in for the stored one, until another page changes that. */
  #open(name: string): StoredRecord | undefined {
    const text = this.#storedText(name);
    const unsaved = this.#unsaved.get(this.#prefix + name);
    if (unsaved && unsaved.over === text)
      return unsaved.record.data === undefined ? undefined : unsaved.record;
    this.#unsaved.delete(this.#prefix + name);
    return parseRecord(text);
  }

  #storedText(name: string): string | undefined {
    return this.#use((storage) => storage.getItem(this.#prefix + name)) ?? undefined;
  }

  #store(name: string, text: string | undefined): boolean {
    const isStored = this.#use((storage) => {
      if (text === undefined) storage.removeItem(this.#prefix + name);
      else storage.setItem(this.#prefix + name, text);
      return true;
    });
    return isStored ?? false;
  }

  /** Listeners hear once the writer has finished what it is doing. */
  #tell(name: string): void {
    queueMicrotask(() => writes.dispatchEvent(new CustomEvent('write', { detail: this.#prefix + name })));
  }

  #use<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return this.#lasting ? work(localStorage) : undefined;
    } catch {
      this.#onError?.('unavailable');
      return undefined;
    }
  }
}
