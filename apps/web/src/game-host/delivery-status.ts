import type { Recording } from '@orbit-arcade/game-kit';
import { requestPersistentStorage } from '../lib/persistence.js';
import { subscribeUntil } from '../lib/store.js';
import { currentPlayer, unknownKey } from '../services/api/player.js';
import { deliveryText } from '../services/outbox/messages/index.js';
import { deliveries, flushOutbox } from '../services/outbox/outbox.js';
import {
  findUnsent,
  idOf,
  isForClass,
  isStale,
  isUnclaimed,
  saveUnsent,
  UNSENT,
  type UnsentResult,
} from '../services/outbox/unsent-results.js';
import { recordChanges } from '../services/storage/local-store.js';
import type { GamePage } from './play-context.js';

/** The rank that the scoreboard gave a game, in words, if this page heard of one. */
function rankStatus(recording: Recording): string | undefined {
  const delivery = deliveries.value.get(idOf(recording));
  return typeof delivery === 'object' && delivery.rank
    ? deliveryText.rank({ rank: delivery.rank })
    : undefined;
}

/** Sends a page's results, and keeps its bar true about the one on show, whichever tab delivers it and whenever. */
export class DeliveryStatus {
  readonly #page: GamePage;
  /** The result that has been seen waiting. Once it is gone, it has been delivered. */
  #waiting: UnsentResult | undefined;
  #isStored = true;

  constructor(page: GamePage) {
    this.#page = page;
    for (const source of [deliveries, unknownKey, recordChanges(UNSENT), recordChanges('player')])
      subscribeUntil(source, () => this.update(), page.signal);
  }

  /** Whether leaving the page would lose a result, because it could be neither stored nor sent yet. */
  get isInPageOnly(): boolean {
    return !this.#isStored && !!this.#waiting && !!findUnsent(this.#waiting.recording);
  }

  send(result: UnsentResult): void {
    this.#isStored = saveUnsent(result);
    this.#waiting = result;
    if (result.key) requestPersistentStorage();
    void flushOutbox();
  }

  update(): void {
    const { outcome, recording } = this.#page.game;
    if (!outcome || !recording) return;
    const unsent = findUnsent(recording);
    this.#waiting = unsent ?? this.#waiting;
    if (!this.#waiting || idOf(this.#waiting.recording) !== idOf(recording))
      return this.#recallRank(recording);
    if (isStale(this.#waiting)) return this.#page.showStatus('');
    this.#page.showStatus(unsent ? this.#whyUnsent(unsent) : this.#howDelivered(this.#waiting));
  }

  /** For a player who comes back to the ending, such as from its replay. */
  #recallRank(recording: Recording): void {
    const status = rankStatus(recording);
    if (status) this.#page.showStatus(status);
  }

  #whyUnsent(result: UnsentResult): string {
    const player = currentPlayer();
    // Joining is done on another page, which this result could not reach.
    if (isUnclaimed(result) && !this.#isStored) return '';
    if (isUnclaimed(result) && !player) return deliveryText.joinToClaim;
    if (isUnclaimed(result) && player?.key === unknownKey.value) return deliveryText.joinAgain;
    if (result.refusal === 'unknown-key' && isForClass(result)) return deliveryText.nameAgain;
    if (result.refusal) return deliveryText.notTaken;
    if (deliveries.value.get(idOf(result.recording)) !== 'failed') return deliveryText.sending;
    return this.#isStored ? deliveryText.waiting : deliveryText.waitingInPage;
  }

  #howDelivered(result: UnsentResult): string {
    return rankStatus(result.recording) ?? (isForClass(result) ? deliveryText.sentToRoom : deliveryText.sent);
  }
}
