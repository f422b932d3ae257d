import type { Shelf } from '@orbit-arcade/elements/storage';
import { hasFields } from '../data/shelf.js';
import type { GamePage } from '../game-page/page.js';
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
 * Ranks the games on a page. The next game's seed is fetched ahead, so Start never waits for the server:
 * a game that begins without one is simply unranked. `wanted` is what to ask for, or `null` if the mode is unranked.
 */
export function rankGames(page: GamePage, shelf: Shelf, wanted: () => object | null): Promise<void> {
  const { element } = page;
  const slot = `ticket/${page.listing.id}`;
  let next: Ticket | undefined;
  let asked = 0;
  let askedFor = '';
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function fetchAhead(): Promise<void> {
    const turn = ++asked;
    const [key, body] = [currentPlayer(shelf)?.key, wanted()];
    // A seed in hand is kept until a fresher one comes, unless it is used or is for something else.
    if (!element.nextSeed || next?.key !== key || askedFor !== JSON.stringify(body))
      next = element.nextSeed = undefined;
    askedFor = JSON.stringify(body);
    clearTimeout(timer);
    if (!key || !body) return;
    const dealt = await call<Ticket>('POST', 'plays', key, body).catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 401) setPlayer(undefined, shelf);
    });
    if (turn !== asked) return;
    if (dealt) next = { id: dealt.id, seed: dealt.seed, key };
    element.nextSeed = next?.seed;
    timer = setTimeout(() => void fetchAhead(), dealt ? FRESH_FOR : RETRY_AFTER);
  }

  element.addEventListener('game-start', () => {
    if (next && next.seed === element.recording?.seed) shelf.write(`${slot}/${next.seed}`, next);
    else if (currentPlayer(shelf) && wanted()) page.tell('This game is not ranked');
    void fetchAhead();
  });

  element.addEventListener('game-end', ({ detail: { recording } }) => {
    const ticket = shelf.read(`${slot}/${recording.seed}`, isTicket);
    if (!ticket) return;
    const sending = send(ticket.id, { key: ticket.key, recording });
    shelf.write(`${slot}/${recording.seed}`, undefined);
    void sending.then((delivery) => {
      if (delivery === 'waiting') page.tell('Result kept, to send later');
      else if (delivery !== 'refused' && delivery.rank) page.tell(`Your rank: ${delivery.rank}`);
    });
  });

  element.addEventListener('game-ready', () => {
    if (JSON.stringify(wanted()) !== askedFor) void fetchAhead();
  });
  addEventListener('player-change', () => void fetchAhead());
  addEventListener('online', () => void fetchAhead());
  return fetchAhead();
}
