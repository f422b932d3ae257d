// A room as its owner's key opens it.
import { listingOf } from '../../../games/index.js';
import type { Listing } from '../../../games/listing/listing.js';
import { siteUrl } from '../../../lib/site-url.js';
import { Store, type Source } from '../../../lib/store.js';
import { call, request, type Room } from '../../../services/api/client.js';

export interface Pupil {
  /** A member of the public boards has none, and cannot be renamed or removed. */
  readonly id: string | null;
  readonly name: string;
  readonly status: 'absent' | 'arrived' | 'part-way' | 'finished';
  readonly games: number;
  readonly best: number | null;
  readonly heardAt: number | null;
}

export interface Register {
  readonly code: string | null;
  readonly pupils: readonly Pupil[];
  /** It is more than `pupils` has only in a very large room. */
  readonly total: number;
}

export function byName<Named extends { readonly name: string }>(pupils: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return pupils.toSorted((a, b) => compare(a.name, b.name));
}

/** Tells its subscribers whenever the room or its register has changed. */
export class OpenRoom implements Source {
  readonly id: string;
  readonly #key: string;
  readonly #now: Store<{ readonly room: Room; readonly register: Register }>;
  #asked = 0;

  private constructor(id: string, key: string, room: Room, register: Register) {
    this.id = id;
    this.#key = key;
    this.#now = new Store({ room, register });
  }

  static async open(id: string, key: string): Promise<OpenRoom> {
    const [room, register] = await Promise.all([
      call<Room>('GET', `rooms/${id}`, key),
      call<Register>('GET', `rooms/${id}/pupils`, key),
    ]);
    return new OpenRoom(id, key, room, register);
  }

  get room(): Room {
    return this.#now.value.room;
  }

  get register(): Register {
    return this.#now.value.register;
  }

  get listing(): Listing {
    return listingOf(this.room.game);
  }

  get title(): string {
    return this.room.title || this.listing.texts.title;
  }

  get playersLink(): string {
    return siteUrl(`${this.room.game}/#room=${this.id}`);
  }

  subscribe(listener: () => void): () => void {
    return this.#now.subscribe(listener);
  }

  read<T>(path: string): Promise<T> {
    return call('GET', `rooms/${this.id}/${path}`, this.#key);
  }

  set(settings: Pick<Room, 'classList' | 'showsRanking'>): Promise<void> {
    return this.#change('PATCH', '', settings);
  }

  newCode(): Promise<void> {
    return this.#change('POST', '/code');
  }

  closeCode(): Promise<void> {
    return this.#change('DELETE', '/code');
  }

  openDoor(): Promise<void> {
    return this.#change('POST', '/door');
  }

  closeDoor(): Promise<void> {
    return this.#change('DELETE', '/door');
  }

  renamePupil({ id }: Pupil, name: string, { merge = false } = {}): Promise<void> {
    return this.#change('PATCH', `/pupils/${id ?? ''}`, { name, merge });
  }

  removePupil({ id }: Pupil): Promise<void> {
    return this.#change('DELETE', `/pupils/${id ?? ''}`);
  }

  removeGame(id: string): Promise<void> {
    return this.#change('DELETE', `/results/${id}`);
  }

  async delete(): Promise<void> {
    await request('DELETE', `rooms/${this.id}`, this.#key);
  }

  /** Changes something, and reads the room again. */
  async #change(method: string, path: string, body?: object): Promise<void> {
    await request(method, `rooms/${this.id}${path}`, this.#key, body);
    await this.#readAgain();
  }

  async #readAgain(): Promise<void> {
    const asked = ++this.#asked;
    const [room, register] = await Promise.all([
      call<Room>('GET', `rooms/${this.id}`, this.#key),
      this.read<Register>('pupils'),
    ]);
    if (asked === this.#asked) this.#now.set({ room, register });
  }

  /** Asks for the register alone, which is small. An answer that a later question has overtaken is dropped. */
  async poll(): Promise<void> {
    if ((this.room.doorClosesAt ?? Infinity) < Date.now()) return this.#readAgain();
    const asked = this.#asked;
    const register = await this.read<Register>('pupils');
    const isNews = JSON.stringify(register) !== JSON.stringify(this.register);
    if (isNews && asked === this.#asked) this.#now.set({ room: this.room, register });
  }
}
