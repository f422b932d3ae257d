/** Why something was not kept or not read. */
export type ShelfTrouble = 'unavailable' | 'newer' | 'damaged';

export interface Best {
  readonly game: string;
  readonly mode: string;
  readonly score: number;
}

const FORMAT = 1;

function isScore(data: unknown): data is number {
  return typeof data === 'number' && data >= 0;
}

/**
 * Small records in `localStorage`, each `{ format, data }` under a key of its own, so that two tabs or one bad
 * record cannot spoil the rest. Nothing here throws: what cannot be stored is kept for the life of the page.
 */
export class Shelf {
  readonly #prefix: string;
  readonly #lasting: boolean;
  readonly #onTrouble: ((trouble: ShelfTrouble) => void) | undefined;
  readonly #unsaved = new Map<string, unknown>();

  /** `key` is an element's `storage-key`. With `null`, storage is never touched. */
  constructor(key: string | null = '', onTrouble?: (trouble: ShelfTrouble) => void) {
    this.#prefix = `orbit-arcade/${key?.replace(/[%/]/g, encodeURIComponent) ?? ''}/`;
    this.#lasting = key !== null;
    this.#onTrouble = onTrouble;
  }

  /** A record that fails `isSound` is set aside. One of a newer format is left as it is. */
  read<T>(name: string, isSound: (data: unknown) => data is T): T | undefined {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name) as T;
    const record = this.#open(name);
    if (!record) return undefined;
    if (record.format > FORMAT) this.#onTrouble?.('newer');
    else if (record.format === FORMAT && isSound(record.data)) return record.data;
    else this.setAside(name);
    return undefined;
  }

  /** Stores a record. `undefined` removes it. */
  write(name: string, data: unknown): void {
    const isNewer = (this.#open(name)?.format ?? 0) > FORMAT;
    const stored =
      !isNewer &&
      this.#use((storage) => {
        if (data === undefined) storage.removeItem(this.#prefix + name);
        else storage.setItem(this.#prefix + name, JSON.stringify({ format: FORMAT, data }));
        return true;
      });
    if (stored) this.#unsaved.delete(name);
    else this.#unsaved.set(name, data);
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
    this.#onTrouble?.('damaged');
  }

  /** The names of the records that begin with `start`. */
  names(start = ''): string[] {
    const keys =
      this.#use((storage) => Object.keys(storage).filter((key) => key.startsWith(this.#prefix))) ?? [];
    const names = new Set([...keys.map((key) => key.slice(this.#prefix.length)), ...this.#unsaved.keys()]);
    return [...names].filter((name) => name.startsWith(start));
  }

  /** Removes every record, whatever its format. */
  erase(): void {
    for (const name of this.names()) this.#use((storage) => storage.removeItem(this.#prefix + name));
    this.#unsaved.clear();
  }

  best(game: string, mode: string): number {
    return this.read(`best/${game}/${mode}`, isScore) ?? 0;
  }

  /** Keeps the score if it is strictly higher than the best, and says whether it was. */
  raiseBest({ game, mode, score }: Best): boolean {
    const isHigher = score > this.best(game, mode);
    if (isHigher) this.write(`best/${game}/${mode}`, score);
    return isHigher;
  }

  bests(): Best[] {
    return this.names('best/').flatMap((name) => {
      const [, game = '', mode = ''] = name.split('/');
      const score = this.best(game, mode);
      return score > 0 ? { game, mode, score } : [];
    });
  }

  #open(name: string): { format: number; data?: unknown } | undefined {
    const text = this.#use((storage) => storage.getItem(this.#prefix + name));
    if (typeof text !== 'string') return undefined;
    try {
      return { format: 0, ...(JSON.parse(text) as object) };
    } catch {
      return { format: 0 };
    }
  }

  #use<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return this.#lasting ? work(localStorage) : undefined;
    } catch {
      this.#onTrouble?.('unavailable');
      return undefined;
    }
  }
}
