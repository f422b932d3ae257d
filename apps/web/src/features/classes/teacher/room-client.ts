// A room as its owner's key opens it.
import type { Listing } from '../../../games/contract/listing.js';
import { listingOf } from '../../../games/listings.js';
import { siteUrl } from '../../../lib/site-url.js';
import { Store, type Subscribable } from '../../../lib/store.js';
import { callApi } from '../../../services/api/client.js';
import type { ApiAnswer, ApiRequest, Room } from '../../../services/api/routes.js';

type Attendance = ApiAnswer<'GET /rooms/{id}/pupils'>;
export type Pupil = Attendance['pupils'][number];

export function byName<Named extends { readonly name: string }>(pupils: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return pupils.toSorted((a, b) => compare(a.name, b.name));
}

type Owner = ApiRequest<'GET /rooms/{id}'>;

interface RoomState {
  readonly room: Room;
  readonly attendance: Attendance;
}

async function readBoth(owner: Owner): Promise<RoomState> {
  const [room, attendance] = await Promise.all([
    callApi('GET /rooms/{id}', owner),
    callApi('GET /rooms/{id}/pupils', owner),
  ]);
  return { room, attendance };
}

/** Tells its subscribers whenever the room or its attendance has changed. */
export class RoomClient implements Subscribable {
  readonly id: string;
  /** What every request for this room carries. */
  readonly owner: Owner;
  readonly #now: Store<RoomState>;
  #asked = 0;

  private constructor(id: string, key: string, state: RoomState) {
    this.id = id;
    this.owner = { path: { id }, key };
    this.#now = new Store(state);
  }

  static async open(id: string, key: string): Promise<RoomClient> {
    return new RoomClient(id, key, await readBoth({ path: { id }, key }));
  }

  get room(): Room {
    return this.#now.value.room;
  }

  get attendance(): Attendance {
    return this.#now.value.attendance;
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

  set(body: ApiRequest<'PATCH /rooms/{id}'>['body']): Promise<void> {
    return this.#readAgain(callApi('PATCH /rooms/{id}', { ...this.owner, body }));
  }

  /** Opens or closes the room's code, or its door. */
  change(route: `${'POST' | 'DELETE'} /rooms/{id}/${'code' | 'door'}`): Promise<void> {
    return this.#readAgain(callApi(route, this.owner));
  }

  renamePupil({ id }: Pupil, name: string, { merge = false } = {}): Promise<void> {
    const request = { ...this.owner, path: { id: this.id, pupil: id ?? '' }, body: { name, merge } };
    return this.#readAgain(callApi('PATCH /rooms/{id}/pupils/{pupil}', request));
  }

  removePupil({ id }: Pupil): Promise<void> {
    const request = { ...this.owner, path: { id: this.id, pupil: id ?? '' } };
    return this.#readAgain(callApi('DELETE /rooms/{id}/pupils/{pupil}', request));
  }

  removeGame(result: string): Promise<void> {
    const request = { ...this.owner, path: { id: this.id, result } };
    return this.#readAgain(callApi('DELETE /rooms/{id}/results/{result}', request));
  }

  /** Reads the room again, once a change to it is done. */
  async #readAgain(change?: Promise<unknown>): Promise<void> {
    await change;
    const asked = ++this.#asked;
    const state = await readBoth(this.owner);
    if (asked === this.#asked) this.#now.set(state);
  }

  /** Asks for the attendance alone, which is small. An answer that a later question has overtaken is dropped. */
  async poll(): Promise<void> {
    if ((this.room.doorClosesAt ?? Infinity) < Date.now()) return this.#readAgain();
    const asked = this.#asked;
    const attendance = await callApi('GET /rooms/{id}/pupils', this.owner);
    const hasChanged = JSON.stringify(attendance) !== JSON.stringify(this.attendance);
    if (hasChanged && asked === this.#asked) this.#now.set({ room: this.room, attendance });
  }
}
