import { hash } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { requestPersistentStorage } from '../../../lib/persistence.js';
import type { Subscribable } from '../../../lib/store.js';
import { ApiError, callApi } from '../../../services/api/client.js';
import { flushOutbox } from '../../../services/outbox/outbox.js';
import { rekeyProgress } from '../../../services/outbox/unsent-progress.js';
import { allUnsent, saveUnsent, type UnsentResult } from '../../../services/outbox/unsent-results.js';
import { localStore, LocalStore, readRecord, recordChanges } from '../../../services/storage/local-store.js';
import { RoomStores } from './room-stores.js';

const Pupil = v.object({
  id: v.optional(v.string()),
  key: v.string(),
  name: v.string(),
  /** A hash of the card that they came in by, which lets them in again with no network. */
  card: v.optional(v.string()),
  /** Whether the device is theirs, so that it never asks who is playing. */
  isRemembered: v.optional(v.boolean()),
});
export type Pupil = v.InferOutput<typeof Pupil>;

/** Whoever is at the device this soon after a pupil last touched it may be that pupil. */
const SESSION_TIMEOUT = 15 * 60_000;
const LOOK_EVERY = 30_000;
const JOINED = 'joined-class/';

/** The classes in which someone has signed in on this device, the latest first. */
export function joinedClasses(): PupilSession[] {
  const joinedAt = (name: string): number => readRecord(name, v.number()) ?? 0;
  const names = localStore.names(JOINED).sort((a, b) => joinedAt(b) - joinedAt(a));
  return names.map((name) => new PupilSession(name.slice(JOINED.length)));
}

/**
 * One device's place in a class. Devices are shared, so all that a pupil leaves is in stores of the class's own,
 * and none of it is in the history.
 */
export class PupilSession {
  readonly id: string;
  readonly store: LocalStore;
  readonly rooms: RoomStores;
  /** Changes when a pupil comes or goes, in any tab. */
  readonly pupilChanges: Subscribable;

  constructor(id: string) {
    this.id = id;
    this.store = new LocalStore(`room-${id}`);
    this.rooms = new RoomStores(id, this.store);
    this.pupilChanges = recordChanges('player', this.store);
  }

  get pupil(): Pupil | undefined {
    return readRecord('player', Pupil, this.store);
  }

  get #hasLapsed(): boolean {
    return (
      !this.pupil?.isRemembered &&
      Date.now() - (readRecord('used-at', v.number(), this.store) ?? 0) >= SESSION_TIMEOUT
    );
  }

  /** A card opens a pupil's marks, so once they have been away, it takes the card to be them again. */
  get needsCard(): boolean {
    return !!this.pupil?.card && this.#hasLapsed;
  }

  /** It marks the links and the entries in the browser's history that are this pupil's. It opens nothing by itself. */
  get #mark(): string {
    return hash(`${this.id} ${this.pupil?.key ?? ''}`);
  }

  /** Whether the pupil can go on unasked. A link that someone opens is not theirs, unless they are remembered. */
  get isActive(): boolean {
    const { pupil } = this;
    const { mark } = (history.state ?? {}) as { mark?: string };
    return !!pupil && (!!pupil.isRemembered || (mark === this.#mark && !this.#hasLapsed));
  }

  markActive(): void {
    this.store.write('used-at', Date.now());
    history.replaceState({ mark: this.#mark }, '');
  }

  /** A path on the site, at which the same pupil carries on. `arrive` reads it. */
  pathTo(path: string): string {
    return `${path}.${this.#mark}`;
  }

  get homePath(): string {
    return this.pathTo(`class/#class=${this.id}`);
  }

  /** The name under which `rooms` keeps the save of a review. */
  get reviewStore(): string {
    return `${this.id}-review`;
  }

  get reviewPath(): string {
    return this.pathTo(`spaceman/#class-review=${this.id}`);
  }

  remember(isRemembered: boolean): void {
    this.markActive();
    if (this.pupil) this.store.write('player', { ...this.pupil, isRemembered });
  }

  /** Keeps the session going while the page is in use, and calls `onTimeout` once it has been left alone too long. */
  watchForTimeout(onTimeout: () => void, signal: AbortSignal): void {
    const { hash: link } = location;
    let markedAt = Date.now();
    const look = (): void => {
      if (location.hash === link && !this.isActive) onTimeout();
    };
    const onUse = (): void => {
      look();
      // Safari allows only so many writes to its history.
      if (!this.isActive || Date.now() - markedAt < LOOK_EVERY) return;
      markedAt = Date.now();
      this.markActive();
    };
    const timer = setInterval(look, LOOK_EVERY);
    signal.addEventListener('abort', () => clearInterval(timer));
    // Opening the link in the tab that already shows it loads nothing, and only clears the entry's state.
    for (const type of ['popstate', 'pageshow']) addEventListener(type, look, { signal });
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, onUse, { signal, capture: true });
  }

  get unsent(): UnsentResult[] {
    const key = this.pupil?.key;
    return key ? allUnsent().filter((result) => result.key === key) : [];
  }

  /** Whether the class has answered one of this pupil's results by saying that it does not know them. */
  get hasRefusedResults(): boolean {
    return this.unsent.some(({ refusal }) => refusal === 'unknown-key');
  }

  /** Whether the class says that it does not know this pupil. With no network, it is taken to know them. */
  async isForgotten(): Promise<boolean> {
    const answer = await callApi('GET /me', { key: this.pupil?.key }).catch((error: unknown) => error);
    return answer instanceof ApiError && answer.status === 401;
  }

  /** The last pupil's things go, unless this is the same one. Whatever this pupil has waiting goes on under the new key. */
  enter(pupil: Pupil, isSamePupil = false): void {
    const last = this.pupil;
    // A picked name must not be shown what a card has fetched.
    const isSame = isSamePupil || pupil.key === last?.key || (!!pupil.card && pupil.id === last?.id);
    const isTheirs = (work: { key?: string | undefined; pupil?: string | undefined }): boolean =>
      work.key !== pupil.key &&
      ((!!pupil.id && work.pupil === pupil.id) || (isSame && work.key === last?.key));
    for (const result of allUnsent().filter(isTheirs))
      saveUnsent({ ...result, key: pupil.key, refusal: undefined });
    rekeyProgress(isTheirs, pupil.key);
    if (!isSame) this.leave();
    this.store.write('used-at', Date.now());
    this.store.write('player', { ...pupil, isRemembered: this.pupil?.isRemembered });
    localStore.write(JOINED + this.id, Date.now());
    requestPersistentStorage();
    void flushOutbox();
  }

  /** Results that are still to be sent are in another store, and stay. */
  leave(): void {
    this.rooms.keepOnly([]);
    this.store.erase();
  }
}

/** Gives the id in a link's value. A pupil's mark after it moves from the address to the history, where it cannot be copied. */
export function arrive(value: string): string {
  const [id = '', mark] = value.split('.');
  if (mark) history.replaceState({ mark }, '', location.href.replace(`.${mark}`, ''));
  return id;
}
