// Results that the scoreboard does not have yet. They are in the site's own store, where Next player leaves them.
import { hash, type Recording } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { localStore, readRecord, StoredRecording } from '../storage/local-store.js';

const UnsentResult = v.object({
  /** Where it goes: `tickets/<id>`, `rooms/<id>/results` or `classes/<id>/reviews`. */
  path: v.string(),
  recording: StoredRecording,
  /** When the game ended. */
  at: v.number(),
  /** Whose it is. A visitor's has no key, and goes to whoever joins. */
  key: v.optional(v.string()),
  /** In a class, the pupil's id, which outlasts their key. */
  pupil: v.optional(v.string()),
  /** The reason that the scoreboard last gave for refusing it. */
  refusal: v.optional(v.string()),
});
export type UnsentResult = v.InferOutput<typeof UnsentResult>;

export const UNSENT = 'unsent/';

const DAY = 86_400_000;
/** A public result is worth nothing a day after it was dealt. The rest of the week allows for a wrong clock. */
const PUBLIC_LIFE = 7 * DAY;
/** A ticket lasts a day, and may have been two hours old when its game began. */
const CLAIM_LIFE = 21 * 3_600_000;
/** Long after any teacher has stopped waiting. */
export const ROOM_LIFE = 365 * DAY;

export function isForClass({ path }: UnsentResult): boolean {
  return !path.startsWith('tickets/');
}

/** A public result goes to whoever plays here, if it is a visitor's or its player has been deleted. */
export function isUnclaimed(result: UnsentResult): boolean {
  return !result.key || (result.refusal === 'unknown-key' && result.path.startsWith('tickets/'));
}

export function idOf(recording: Recording): string {
  return hash(JSON.stringify(recording));
}

/** Says whether it is stored, and so will outlast the page. */
export function saveUnsent(result: UnsentResult): boolean {
  return localStore.write(UNSENT + idOf(result.recording), result);
}

export function findUnsent(recording: Recording): UnsentResult | undefined {
  const result = readRecord(UNSENT + idOf(recording), UnsentResult);
  return result && !isStale(result) ? result : undefined;
}

export function dropUnsent({ recording }: UnsentResult): void {
  localStore.write(UNSENT + idOf(recording), undefined);
}

/** A visitor's result can be claimed only while its ticket lasts. */
function lifeOf({ path, key }: UnsentResult): number {
  if (!key) return CLAIM_LIFE;
  return path.startsWith('tickets/') ? PUBLIC_LIFE : ROOM_LIFE;
}

export function isStale(result: UnsentResult): boolean {
  return Date.now() - result.at > lifeOf(result);
}

/** Oldest first. Only age removes a result that was not taken: no answer of the server's does. */
export function allUnsent(): UnsentResult[] {
  const results = localStore.names(UNSENT).flatMap((name) => readRecord(name, UnsentResult) ?? []);
  for (const result of results.filter(isStale)) dropUnsent(result);
  return results.filter((result) => !isStale(result)).sort((a, b) => a.at - b.at);
}
