import * as v from 'valibot';
import { DeliveryStatus } from '../../game-host/delivery-status.js';
import { isUnderWay } from '../../game-host/game-element.js';
import type { GameEnding, GamePage } from '../../game-host/play-context.js';
import { isRanked } from '../../games/contract/listing.js';
import { subscribeUntil } from '../../lib/store.js';
import { minutes } from '../../lib/today.js';
import { callApi } from '../../services/api/client.js';
import { currentPlayer, hiddenKey, syncBests, unknownKey } from '../../services/api/player.js';
import { seriesHere } from '../../services/storage/dailies.js';
import { localStore, readRecord } from '../../services/storage/local-store.js';
import { boardText } from './messages/index.js';

/** A seed from the scoreboard, good for any mode. The server keeps no record of it until its game is claimed. */
const Ticket = v.object({
  id: v.string(),
  seed: v.string(),
  /** When it was fetched. */
  at: v.number(),
});
type Ticket = v.InferOutput<typeof Ticket>;

/** A ticket's time runs from when it is dealt, so one that has waited this long is swapped for a fresh one. */
const FRESH_FOR = 3_600_000;
/** The scoreboard takes no game later than this after its ticket was dealt. */
const LASTS_FOR = 24 * 3_600_000;
const RETRY_AFTER = 15_000;

function hasExpired({ at }: Ticket): boolean {
  return Date.now() - at > LASTS_FOR;
}

/** Ranks a page's games. The next ticket is fetched ahead, so Start never waits: a game without one is unranked. */
export class Ranking {
  /** The ticket for the next ranked game. */
  #next: Ticket | undefined;
  readonly #page: GamePage;
  readonly delivery: DeliveryStatus;
  /** Where the ticket of the game under way is kept, by its seed. */
  readonly #folder: string;
  #isOn = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(page: GamePage) {
    const { signal } = page;
    this.#page = page;
    this.delivery = new DeliveryStatus(page);
    this.#folder = `ticket/${seriesHere(page.listing.id)}/`;
    addEventListener('online', () => void this.#fetchAhead(), { signal });
    // Timers stand still while a device sleeps, and a ticket from before that may have expired.
    document.addEventListener('visibilitychange', () => this.#dropIfStale(), { signal });
    subscribeUntil(minutes, () => this.#dropIfStale(), signal);
  }

  /** Whether a game is under way that will go on the board of a player who has joined. */
  get isCounting(): boolean {
    const { game } = this.#page;
    const key = currentPlayer()?.key;
    const isShown = !!key && key !== hiddenKey.value && key !== unknownKey.value;
    return isShown && isUnderWay(game) && !!this.#ticketOf(game.recording?.seed);
  }

  /** Ranking is off until the site is known to have public boards. */
  switch(isOn: boolean): void {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    if (isOn) void this.#fetchAhead();
    else this.#hold(undefined);
  }

  onReady(): void {
    this.#offerSeed(this.#next);
    this.delivery.update();
  }

  onStart(): void {
    const ticket = this.#next;
    this.dropTickets();
    if (ticket && !hasExpired(ticket) && ticket.seed === this.#page.game.recording?.seed) {
      localStore.write(this.#folder + ticket.seed, ticket);
      this.#hold(undefined);
      void this.#fetchAhead();
      // The scoreboard may have deleted or hidden the player since this page was opened.
      void syncBests();
    } else if (this.#isOn && this.#isModeRanked) this.#page.showStatus(boardText.notRanked);
    this.#dropIfStale();
  }

  onEnd({ recording }: GameEnding): void {
    const ticket = this.#ticketOf(recording.seed);
    if (!ticket) return;
    this.delivery.send({
      path: `tickets/${ticket.id}`,
      recording,
      at: Date.now(),
      key: currentPlayer()?.key,
    });
    this.dropTickets();
  }

  /** Free play has one game at a time in each language, so a ticket that is kept belongs to that one. */
  dropTickets(): void {
    for (const name of localStore.names(this.#folder)) localStore.write(name, undefined);
  }

  get #isModeRanked(): boolean {
    const { listing, mode } = this.#page;
    return !!mode && isRanked(listing, mode);
  }

  get #isTicketStale(): boolean {
    return Date.now() - (this.#next?.at ?? 0) >= 2 * FRESH_FOR;
  }

  #ticketOf(seed: string | undefined): Ticket | undefined {
    const ticket = seed === undefined ? undefined : readRecord(this.#folder + seed, Ticket);
    return ticket && !hasExpired(ticket) ? ticket : undefined;
  }

  #offerSeed(ticket: Ticket | undefined): void {
    this.#page.game.nextSeed = this.#isModeRanked ? ticket?.seed : undefined;
  }

  #hold(ticket: Ticket | undefined): void {
    this.#offerSeed(ticket);
    this.#next = ticket;
  }

  #dropIfStale(): void {
    if (!this.#next || !this.#isTicketStale) return;
    this.#hold(undefined);
    void this.#fetchAhead();
  }

  async #fetchAhead(): Promise<void> {
    if (!this.#isOn || this.#page.signal.aborted) return;
    const dealt = await callApi('POST /tickets', {}).catch(() => undefined);
    if (dealt) this.#hold({ id: dealt.id, seed: dealt.seed, at: Date.now() });
    else if (this.#isTicketStale) this.#hold(undefined);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#fetchAhead(), dealt ? FRESH_FOR : RETRY_AFTER);
  }
}
