import { Shelf } from '@orbit-arcade/elements/storage';
import type { Source } from '../../../lib/store.js';
import { ApiError, call, type Room } from '../../../services/api/client.js';
import { currentPlayer, setPlayer, type Player } from '../../../services/api/player.js';
import { flush } from '../../../services/outbox/outbox.js';
import { allUnsent, keepUnsent, type UnsentResult } from '../../../services/outbox/unsent-results.js';
import { hasFields, records } from '../../../services/storage/local-store.js';

export type RoomSetUp = Pick<
  Room,
  'game' | 'title' | 'options' | 'edition' | 'showsRanking' | 'hasClassList' | 'classList'
>;

/** Whoever is at the device this soon after a pupil last touched it is taken to be that pupil. */
const SAME_SITTING = 15 * 60_000;
const LOOK_EVERY = 30_000;
const isSetUp = hasFields<RoomSetUp>({ game: 'string', title: 'string', options: 'object' });

/**
 * One device's place in a room. Devices are shared, so all that a pupil leaves is on a shelf of the room's own,
 * and none of it is in the history.
 */
export class RoomSeat {
  readonly id: string;
  readonly storageKey: string;
  /** Changes when a pupil comes or goes, in any tab. */
  readonly pupilChanges: Source;
  readonly #shelf: Shelf;

  constructor(id: string) {
    this.id = id;
    this.storageKey = `room-${id}`;
    this.#shelf = new Shelf(this.storageKey);
    this.pupilChanges = records('player', this.#shelf);
  }

  get pupil(): Player | undefined {
    return currentPlayer(this.#shelf);
  }

  /** It asks the saves, which know of a game in any tab. */
  get hasUnfinishedGame(): boolean {
    const hasEnded = hasFields<{ endedAt: number }>({ endedAt: 'number' });
    return this.#shelf.names('save/').some((name) => !hasEnded(this.#shelf.notesOn(name)));
  }

  /** Whether this entry in the browser's history is one that the pupil was lately using. A link that is opened is not. */
  get isSameSitting(): boolean {
    const { pupil, at = 0 } = (history.state ?? {}) as { pupil?: string; at?: number };
    return !!pupil && pupil === this.pupil?.name && Date.now() - at < SAME_SITTING;
  }

  markSitting(): void {
    history.replaceState({ pupil: this.pupil?.name, at: Date.now() }, '');
  }

  /** Keeps the sitting going while the page is in use, and calls `onLapse` once it has been left alone too long. */
  watchSitting(onLapse: () => void, signal: AbortSignal): void {
    const { hash } = location;
    let markedAt = Date.now();
    const look = (): void => {
      if (location.hash === hash && !this.isSameSitting) onLapse();
    };
    const onUse = (): void => {
      look();
      // Safari allows only so many writes to its history.
      if (signal.aborted || Date.now() - markedAt < LOOK_EVERY) return;
      markedAt = Date.now();
      this.markSitting();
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
      return await call<Room>('GET', `rooms/${this.id}`);
    } catch (error) {
      const kept = error instanceof ApiError && error.mayPass && this.#shelf.read('set-up', isSetUp);
      if (!kept) throw error;
      return kept;
    }
  }

  /** No classmate's name is kept. */
  keepSetUp({ game, title, options, edition, showsRanking }: RoomSetUp): void {
    this.#shelf.write('set-up', { game, title, options, edition, showsRanking });
  }

  /** Whether the room has answered one of this pupil's results by saying that it does not know them. */
  get hasRefusedResults(): boolean {
    return this.#unsent.some(({ refusal }) => refusal === 'unknown-key');
  }

  /** Whether the room says that it does not know this pupil. With no network, it is taken to know them. */
  async isForgotten(): Promise<boolean> {
    const refusal = await call('GET', 'me', this.pupil?.key).catch((error: unknown) => error);
    return refusal instanceof ApiError && refusal.status === 401;
  }

  /**
   * The last pupil's things go only once the new one has been let in. If the room had forgotten the last pupil and
   * this is the same one, their game and their waiting results go on under the new key.
   */
  async enter(name: string, isSamePupil: boolean): Promise<void> {
    const { key } = await call<Player>('POST', 'players', undefined, { name, room: this.id });
    if (isSamePupil) for (const result of this.#unsent) keepUnsent({ ...result, key, refusal: undefined });
    else this.leave();
    setPlayer({ key, name }, this.#shelf);
    void flush();
  }

  get #unsent(): UnsentResult[] {
    const key = this.pupil?.key;
    return key ? allUnsent().filter((result) => result.key === key) : [];
  }

  /** Results that are still to be sent are on another shelf, and stay. */
  leave(): void {
    this.#shelf.erase();
  }
}
