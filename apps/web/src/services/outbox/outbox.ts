// Sends the results that are waiting, again and again, until the scoreboard has taken them.
import { Store } from '../../lib/store.js';
import { toast } from '../../ui/alerts.js';
import { ageOf, ApiError, callApi } from '../api/client.js';
import { currentPlayer, unknownKey } from '../api/player.js';
import { deliveryText } from './messages/index.js';
import { allProgress, sendProgress } from './unsent-progress.js';
import {
  allUnsent,
  dropUnsent,
  idOf,
  isForClass,
  isUnclaimed,
  saveUnsent,
  type UnsentResult,
} from './unsent-results.js';

/** What this page knows of a result that it has tried to send. */
export type SendOutcome = { readonly rank: number | null } | 'failed';

/** The same however long an outage lasts, so that work is sent within seconds of its end. */
const BETWEEN_TRIES = 4000;
/** A round stops after this many, so that an absent or busy scoreboard is not sent everything each time. */
const MOST_FAILURES = 2;

/** By the result's id. */
export const deliveries = new Store<ReadonlyMap<string, SendOutcome>>(new Map());

let timer: ReturnType<typeof setTimeout> | undefined;
let sending: Promise<void> = Promise.resolve();
let next: Promise<void> | undefined;
/** When each piece of work last failed to go, by when it was played. */
const failures = new Map<number, number>();
/** A refusal seldom changes, so a refused result is tried once in each page. */
const refusedHere = new Set<string>();

function note({ recording }: UnsentResult, delivery: SendOutcome): void {
  deliveries.set(new Map(deliveries.value).set(idOf(recording), delivery));
}

function tryLater(): void {
  clearTimeout(timer);
  // The jitter keeps a whole class from trying again at the same instant.
  timer = setTimeout(() => void flushOutbox(), BETWEEN_TRIES * (1 + Math.random() / 2));
}

/** Gives its rank, if it has one. */
async function send({ path, recording, at }: UnsentResult, key: string): Promise<number | null> {
  const [kind, id = ''] = path.split('/');
  const sent = { key, body: { recording, age: ageOf(at) } };
  if (kind === 'classes')
    return callApi('POST /classes/{class}/reviews', { ...sent, path: { class: id } }).then(() => null);
  const request = { ...sent, path: { id } };
  const { rank } = await (kind === 'rooms'
    ? callApi('POST /rooms/{id}/results', request)
    : callApi('PUT /tickets/{id}', request));
  return rank;
}

/** Says whether the scoreboard gave a lasting answer, yes or no. */
async function deliver(result: UnsentResult, key: string): Promise<boolean> {
  const { recording } = result;
  try {
    const rank = await send(result, key);
    note(result, { rank });
    dropUnsent(result);
    return true;
  } catch (error) {
    if (!(error instanceof ApiError) || error.canRetry) return false;
    refusedHere.add(key + idOf(recording));
    saveUnsent({ ...result, refusal: error.reason });
    if (error.reason === 'unknown-key' && !isForClass(result)) unknownKey.set(key);
    const isRoomGone = isForClass(result) && error.reason === 'not-found';
    if (!result.refusal)
      toast(isRoomGone ? deliveryText.roomGone : deliveryText.refused({ why: error.message }));
    return true;
  }
}

/** Gives `false` if it must be sent again. */
async function sendResult(result: UnsentResult): Promise<boolean> {
  const key = isUnclaimed(result) ? (currentPlayer()?.key ?? result.key) : result.key;
  if (!key || refusedHere.has(key + idOf(result.recording))) return true;
  const isAnswered = await deliver(result, key);
  if (!isAnswered) note(result, 'failed');
  return isAnswered;
}

/** One may fail where others would not, such as for its size, so whatever has failed last goes last. */
async function sendAll(): Promise<void> {
  const failedAt = ({ at }: { at: number }): number => failures.get(at) ?? 0;
  const queue = [...allUnsent(), ...allProgress()].sort((a, b) => failedAt(a) - failedAt(b) || a.at - b.at);
  let failed = 0;
  for (const waiting of queue) {
    if (await ('path' in waiting ? sendResult(waiting) : sendProgress(waiting))) continue;
    failures.set(waiting.at, Date.now());
    if (++failed === MOST_FAILURES) break;
  }
  if (failed > 0) tryLater();
}

/** Sends whatever is waiting, after any sending that is under way. Calls that come meanwhile share one more round. */
export function flushOutbox(): Promise<void> {
  function begin(): Promise<void> {
    next = undefined;
    return sendAll();
  }
  next ??= sending.then(begin, begin);
  sending = next;
  return next;
}

addEventListener('online', () => void flushOutbox());
// A browser slows the timers of a page that is out of sight.
document.addEventListener('visibilitychange', () => !document.hidden && void flushOutbox());
