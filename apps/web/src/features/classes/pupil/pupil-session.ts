import * as v from 'valibot';
import type { Subscribable } from '../../../lib/store.js';
import { ApiError, callApi } from '../../../services/api/client.js';
import { currentPlayer, setPlayer, type Player } from '../../../services/api/player.js';
import type { Room } from '../../../services/api/routes.js';
import { flushOutbox } from '../../../services/outbox/outbox.js';
import { allUnsent, saveUnsent, type UnsentResult } from '../../../services/outbox/unsent-results.js';
import { LocalStore, readRecord, recordChanges } from '../../../services/storage/local-store.js';

/** All that is kept of a room, to play on with no network. No classmate's name is in it. */
const StoredSetUp = v.object({
  game: v.string(),
  title: v.string(),
  options: v.record(v.string(), v.unknown()),
  edition: v.optional(v.string()),
  showsRanking: v.optional(v.boolean()),
});

export type RoomSetUp = v.InferOutput<typeof StoredSetUp> & Partial<Pick<Room, 'hasClassList' | 'classList'>>;

/** Whoever is at the device this soon after a pupil last touched it is taken to be that pupil. */
const SESSION_TIMEOUT = 15 * 60_000;
const LOOK_EVERY = 30_000;

/**
 * One device's place in a room. Devices are shared, so all that a pupil leaves is in a store of the room's own,
 * and none of it is in the history.
 */
export class PupilSession {
  readonly id: string;
  readonly storageKey: string;
  /** Changes when a pupil comes or goes, in any tab. */
  readonly pupilChanges: Subscribable;
  readonly #store: LocalStore;

  constructor(id: string) {
    this.id = id;
    this.storageKey = `room-${id}`;
    this.#store = new LocalStore(this.storageKey);
    this.pupilChanges = recordChanges('player', this.#store);
  }

  get pupil(): Player | undefined {
    return currentPlayer(this.#store);
  }

  /** It asks the saves, which know of a game in any tab. */
  get hasUnfinishedGame(): boolean {
    return this.#store
      .names('save/')
      .some((name) => !v.is(v.object({ endedAt: v.number() }), this.#store.notesOn(name)));
  }

  /** Whether this entry in the browser's history is one that the pupil was lately using. A link that is opened is not. */
  get isActive(): boolean {
    const { pupil, at = 0 } = (history.state ?? {}) as { pupil?: string; at?: number };
    return !!pupil && pupil === this.pupil?.name && Date.now() - at < SESSION_TIMEOUT;
  }

  markActive(): void {
    history.replaceState({ pupil: this.pupil?.name, at: Date.now() }, '');
  }

  /** Keeps the session going while the page is in use, and calls `onTimeout` once it has been left alone too long. */
  watchForTimeout(onTimeout: () => void, signal: AbortSignal): void {
    const { hash } = location;
    let markedAt = Date.now();
    const look = (): void => {
      if (location.hash === hash && !this.isActive) onTimeout();
    };
    const onUse = (): void => {
      look();
      // Safari allows only so many writes to its history.
      if (signal.aborted || Date.now() - markedAt < LOOK_EVERY) return;
      markedAt = Date.now();
      this.markActive();
    };
    const timer = setInterval(look, LOOK_EVERY);
    signal.addEventListener('abort', () => clearInterval(timer));
    // Opening the link in the tab that already shows it loads nothing, and only clears the entry's state.
    addEventListener('popstate', look, { signal });
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, onUse, { signal, capture: true });
  }

  /** With no network, a pupil who is in already plays on with the set-up as it was. */
  async readSetUp(): Promise<RoomSetUp> {
    try {
      return await callApi('GET /rooms/{id}', { path: { id: this.id } });
    } catch (error) {
      const kept =
        error instanceof ApiError && error.canRetry && readRecord('set-up', StoredSetUp, this.#store);
      if (!kept) throw error;
      return kept;
    }
  }

  saveSetUp({ game, title, options, edition, showsRanking }: RoomSetUp): void {
    this.#store.write('set-up', { game, title, options, edition, showsRanking });
  }

  /** Whether the room has answered one of this pupil's results by saying that it does not know them. */
  get hasRefusedResults(): boolean {
    return this.#unsent.some(({ refusal }) => refusal === 'unknown-key');
  }

  /** Whether the room says that it does not know this pupil. With no network, it is taken to know them. */
  async isForgotten(): Promise<boolean> {
    const answer = await callApi('GET /me', { key: this.pupil?.key }).catch((error: unknown) => error);
    return answer instanceof ApiError && answer.status === 401;
  }

  /**
   * The last pupil's things go only once the new one has been let in. If the room had forgotten the last pupil and
   * this is the same one, their game and their waiting results go on under the new key.
   */
  async enter(name: string, isSamePupil: boolean): Promise<void> {
    const { key } = await callApi('POST /players', { body: { name, room: this.id } });
    if (isSamePupil) for (const result of this.#unsent) saveUnsent({ ...result, key, refusal: undefined });
    else this.leave();
    setPlayer({ key, name }, this.#store);
    void flushOutbox();
  }

  get #unsent(): UnsentResult[] {
    const key = this.pupil?.key;
    return key ? allUnsent().filter((result) => result.key === key) : [];
  }

  /** Results that are still to be sent are in another store, and stay. */
  leave(): void {
    this.#store.erase();
  }
}
