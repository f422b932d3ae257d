import * as v from 'valibot';
import { hasEnded, LocalStore, readRecord } from '../../../services/storage/local-store.js';

const ROOMS = 'room-store/';

function isUnfinished(store: LocalStore): boolean {
  return store.names('save/').some((name) => !hasEnded(store, name));
}

/**
 * Where a pupil's saves and bests are. A game names its save by its options, which two weeks' rooms may share, so each room
 * has a store of its own. The class's store lists them.
 */
export class RoomStores {
  readonly #classId: string;
  readonly #ofClass: LocalStore;

  constructor(classId: string, ofClass: LocalStore) {
    this.#classId = classId;
    this.#ofClass = ofClass;
  }

  get #ids(): string[] {
    return this.#ofClass.names(ROOMS).map((name) => name.slice(ROOMS.length));
  }

  #storeOf(room: string): LocalStore {
    return new LocalStore(`room-${room}`);
  }

  /** It asks the saves, which know of a game in any tab. */
  get hasUnfinishedGame(): boolean {
    return [this.#classId, ...this.#ids].some((room) => isUnfinished(this.#storeOf(room)));
  }

  /** Whether a room's list has been corrected since it was last opened here. */
  #isCorrected(room: string, version: number): boolean {
    return (readRecord(ROOMS + room, v.number(), this.#ofClass) ?? 0) !== version;
  }

  /** Whether opening a room will end a game that the pupil has begun. */
  mustRestart(room: string, version: number): boolean {
    return this.#isCorrected(room, version) && isUnfinished(this.#storeOf(room));
  }

  /** Gives a room's `storage-key`. The pupil's sound and voice come with them from the room before. */
  open(room: string, version: number): string {
    const store = this.#storeOf(room);
    const before = this.#storeOf(readRecord('last-room', v.string(), this.#ofClass) ?? room);
    for (const name of before.names('preference/')) store.write(name, readRecord(name, v.unknown(), before));
    // A game of the list as it was before a correction cannot go on.
    if (this.#isCorrected(room, version))
      for (const name of store.names('save/')) store.write(name, undefined);
    this.#ofClass.write(ROOMS + room, version);
    this.#ofClass.write('last-room', room);
    return `room-${room}`;
  }

  /** A room that was made alone has the class's own store, which stays. */
  keepOnly(rooms: readonly string[]): void {
    for (const room of this.#ids.filter((id) => id !== this.#classId && !rooms.includes(id))) {
      this.#storeOf(room).erase();
      this.#ofClass.write(ROOMS + room, undefined);
    }
  }

  /** Removes the stores of rooms that are no longer set, but for the one that was last played. */
  tidy(setNow: readonly string[]): void {
    this.keepOnly([...setNow, readRecord('last-room', v.string(), this.#ofClass) ?? '']);
  }
}
