import type { Recording } from '@orbit-arcade/game-kit';
import { keepStorage } from '../lib/persistence.js';
import { listen } from '../lib/store.js';
import { currentPlayer, unknownKey } from '../services/api/player.js';
import { deliveries, flush } from '../services/outbox/outbox.js';
import {
  findUnsent,
  idOf,
  isForRoom,
  isStale,
  isUnclaimed,
  keepUnsent,
  UNSENT,
  type UnsentResult,
} from '../services/outbox/unsent-results.js';
import { records } from '../services/storage/local-store.js';
import { text } from '../texts/index.js';
import type { Stage } from './play-context.js';

/** The rank that the scoreboard gave a game, in words, if this page heard of one. */
function rankNews(recording: Recording): string | undefined {
  const delivery = deliveries.value.get(idOf(recording));
  return typeof delivery === 'object' && delivery.rank ? text.ranking.rank(delivery.rank) : undefined;
}

/** Sends a stage's results, and keeps its bar true about the one on show, whichever tab delivers it and whenever. */
export class DeliveryNews {
  readonly #stage: Stage;
  /** The result that has been seen waiting. Once it is gone, it has been delivered. */
  #waiting: UnsentResult | undefined;
  #isStored = true;

  constructor(stage: Stage) {
    this.#stage = stage;
    for (const source of [deliveries, unknownKey, records(UNSENT), records('player')])
      listen(source, () => this.update(), stage.signal);
  }

  send(result: UnsentResult): void {
    this.#isStored = keepUnsent(result);
    this.#waiting = result;
    if (result.key) keepStorage();
    void flush();
  }

  update(): void {
    const { outcome, recording } = this.#stage.game;
    if (!outcome || !recording) return;
    const unsent = findUnsent(recording);
    this.#waiting = unsent ?? this.#waiting;
    if (!this.#waiting || idOf(this.#waiting.recording) !== idOf(recording))
      return this.#recallRank(recording);
    if (isStale(this.#waiting)) return this.#stage.tell('');
    this.#stage.tell(unsent ? this.#whyUnsent(unsent) : this.#howDelivered(this.#waiting));
  }

  /** For a player who comes back to the ending, such as from its replay. */
  #recallRank(recording: Recording): void {
    const news = rankNews(recording);
    if (news) this.#stage.tell(news);
  }

  #whyUnsent(result: UnsentResult): string {
    const player = currentPlayer();
    if (isUnclaimed(result) && !player) return text.ranking.joinToClaim;
    if (isUnclaimed(result) && player?.key === unknownKey.value) return text.ranking.joinAgain;
    if (result.refusal === 'unknown-key' && isForRoom(result)) return text.ranking.nameAgain;
    if (result.refusal) return text.ranking.notTaken;
    if (deliveries.value.get(idOf(result.recording)) !== 'failed') return text.ranking.sending;
    return this.#isStored ? text.ranking.waiting : text.ranking.waitingInPage;
  }

  #howDelivered(result: UnsentResult): string {
    return rankNews(result.recording) ?? (isForRoom(result) ? text.ranking.sentToRoom : text.ranking.sent);
  }
}
