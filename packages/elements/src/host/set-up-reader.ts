import type { ReactiveController } from 'lit';
import { fixedOptions, type AnyOptionTable, type GameHost } from '../input/attributes.js';
import { idOf, nameOf, SetUp, type HostRequest, type SetPuzzle } from '../lifecycle/set-up.js';
import { LocalStore, type StorageError } from '../storage/local-store.js';

interface Listeners {
  readonly onStorageError: (error: StorageError) => void;
  /** Something in the element's stores may have changed. */
  readonly onStorage: () => void;
}

/** Which element uses each save, so that identical games on one page do not share one. */
const claims = new Map<string, WeakRef<Element>>();

/** Takes the first copy of a save that no other element in the page is using. */
function claimCopy(host: Element, save: string): number {
  for (let copy = 0; ; copy++) {
    const name = `${save}/${copy}`;
    const holder = claims.get(name)?.deref();
    if (holder !== host && holder?.isConnected) continue;
    claims.set(name, new WeakRef(host));
    return copy;
  }
}

/** Reads an element's attributes as a set-up, and listens to the storage that they name. */
export class SetUpReader implements ReactiveController {
  readonly #host: GameHost;
  readonly #table: AnyOptionTable;
  readonly #listeners: Listeners;
  /** By storage key. With no storage a store holds its records itself, so it must outlast a change of options. */
  readonly #stores = new Map<string | null, LocalStore>();
  #current: { readonly setUp: SetUp; readonly signature: string } | undefined;
  #subscriptions: (() => void)[] = [];

  constructor(host: GameHost, table: AnyOptionTable, listeners: Listeners) {
    this.#host = host;
    this.#table = table;
    this.#listeners = listeners;
    host.addController(this);
  }

  get store(): LocalStore {
    return this.#storeFor(this.#storageKey);
  }

  /** Preferences belong to the player, so every game on a site shares them, whatever its storage key. */
  get preferenceStore(): LocalStore {
    return this.#storeFor(this.#storageKey === null ? null : '');
  }

  /** The same object until the host asks for a different game. */
  read(puzzle?: SetPuzzle): SetUp {
    const host = this.#host;
    const key = this.#storageKey;
    const request: HostRequest = {
      id: idOf(host),
      table: this.#table,
      fixed: fixedOptions(host, this.#table),
      seed: host.seed ?? undefined,
      edition: host.edition ?? undefined,
      ...puzzle,
    };
    const signature = JSON.stringify([request.fixed, request.seed, request.edition, key]);
    if (signature === this.#current?.signature) return this.#current.setUp;

    const copy = claimCopy(host, JSON.stringify([key, request.id, nameOf(request)]));
    const setUp = new SetUp(request, {
      store: this.store,
      copy,
      onStorageError: this.#listeners.onStorageError,
    });
    this.#current = { setUp, signature };
    this.#listen();
    return setUp;
  }

  hostConnected(): void {
    this.#listen();
  }

  hostDisconnected(): void {
    this.#listen();
  }

  get #storageKey(): string | null {
    return this.#host.storage === 'none' ? null : (this.#host.storageKey ?? '');
  }

  #storeFor(key: string | null): LocalStore {
    const store = this.#stores.get(key) ?? new LocalStore(key, this.#listeners.onStorageError);
    this.#stores.set(key, store);
    return store;
  }

  /** Listens to the stores in use, for as long as the element is in a page. */
  #listen(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    const store = this.#current?.setUp.store;
    const stores = store && this.#host.isConnected ? [store, this.preferenceStore] : [];
    this.#subscriptions = [...new Set(stores)].map((each) => each.subscribe(this.#listeners.onStorage));
  }
}
