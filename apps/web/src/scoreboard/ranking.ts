import type { Shelf } from '@orbit-arcade/elements/storage';
import { hasFields, records } from '../data/shelf.js';
import type { Ending, Stage } from '../game-page/way.js';
import { listen } from '../stores/store.js';
import { text } from '../texts/index.js';
import { ApiError, call } from './api.js';
import { send } from './outbox.js';
import { currentPlayer, setPlayer } from './player.js';

interface Ticket {
  readonly id: string;
  readonly seed: string;
  readonly key: string;
}

/** A play's time runs from when it is dealt, so one that has waited this long is swapped for a fresh one. */
const FRESH_FOR = 3_600_000;
const RETRY_AFTER = 15_000;
const isTicket = hasFields<Ticket>({ id: 'string', seed: 'string', key: 'string' });

/**
 * Ranks a stage's games. The next game's seed is fetched ahead, so Start never waits for the server:
 * a game that begins without one is simply unranked.
 */
export class Ranking {
  readonly #stage: Stage;
  readonly #shelf: Shelf;
  /** What to ask the server to deal, or `null` if the next game is not ranked. */
  readonly #wanted: () => object | null;
  /** The ticket for the next game. */
  #next: Ticket | undefined;
  /** The player and the game that a ticket was last asked for. */
  #lastTicketKey = '';
  #requests = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(stage: Stage, shelf: Shelf, wanted: () => object | null) {
    const { signal } = stage;
    this.#stage = stage;
    this.#shelf = shelf;
    this.#wanted = wanted;
    listen(records('player', shelf), () => this.followOptions(), signal);
    addEventListener('online', () => void this.fetchAhead(), { signal });
  }

  /** Asks for another ticket if the player or the next game has changed. */
  followOptions(): void {
    if (this.#ticketKey !== this.#lastTicketKey) void this.fetchAhead();
  }

  async fetchAhead(): Promise<void> {
    const request = ++this.#requests;
    const key = currentPlayer(this.#shelf)?.key;
    const wanted = this.#wanted();
    // A ticket in hand is kept until a fresher one comes, unless it is for something else.
    if (this.#ticketKey !== this.#lastTicketKey) this.#hold(undefined);
    this.#lastTicketKey = this.#ticketKey;
    clearTimeout(this.#timer);
    if (!key || !wanted || this.#stage.signal.aborted) return;

    const ticket = await this.#deal(key, wanted);
    if (request !== this.#requests) return;
    if (ticket) this.#hold(ticket);
    this.#timer = setTimeout(() => void this.fetchAhead(), ticket ? FRESH_FOR : RETRY_AFTER);
  }

  onStart(): void {
    const ticket = this.#next;
    if (ticket && ticket.seed === this.#stage.game.recording?.seed) {
      this.#shelf.write(this.#nameOf(ticket.seed), ticket);
      this.#hold(undefined);
    } else if (currentPlayer(this.#shelf) && this.#wanted()) this.#stage.tell(text.ranking.notRanked);
    void this.fetchAhead();
  }

  onEnd({ recording }: Ending): void {
    const name = this.#nameOf(recording.seed);
    const ticket = this.#shelf.read(name, isTicket);
    if (!ticket) return;
    const sending = send(ticket.id, { key: ticket.key, recording });
    this.#shelf.write(name, undefined);
    void sending.then((delivery) => {
      // The news is of this game, so it is dropped if another has begun.
      if (this.#stage.game.recording?.seed !== recording.seed || delivery === 'refused') return;
      if (delivery === 'waiting') this.#stage.tell(text.ranking.waiting);
      else if (delivery.rank) this.#stage.tell(text.ranking.rank(delivery.rank));
    });
  }

  get #ticketKey(): string {
    return JSON.stringify([currentPlayer(this.#shelf)?.key, this.#wanted()]);
  }

  #nameOf(seed: string): string {
    return `ticket/${this.#stage.listing.id}/${seed}`;
  }

  #hold(ticket: Ticket | undefined): void {
    this.#next = ticket;
    this.#stage.game.nextSeed = ticket?.seed;
  }

  async #deal(key: string, wanted: object): Promise<Ticket | undefined> {
    try {
      const { id, seed } = await call<Ticket>('POST', 'plays', key, wanted);
      return { id, seed, key };
    } catch (error) {
      const isStillPlaying = currentPlayer(this.#shelf)?.key === key;
      if (error instanceof ApiError && error.status === 401 && isStillPlaying)
        setPlayer(undefined, this.#shelf);
      return undefined;
    }
  }
}
