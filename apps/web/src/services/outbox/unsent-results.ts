// Results that the scoreboard does not have yet. They are on the site's own shelf, where Next player leaves them.
import { hash, type Recording } from '@orbit-arcade/game-kit';
import { hasFields, shelf } from '../storage/local-store.js';

export interface UnsentResult {
  /** Where it goes, such as `tickets/<id>` or `rooms/<id>/results`. */
  readonly path: string;
  readonly recording: Recording;
  /** When the game ended. */
  readonly at: number;
  /** Whose it is. A visitor's has no key, and goes to whoever joins. */
  readonly key?: string | undefined;
  /** The reason that the scoreboard last gave for refusing it. */
  readonly refusal?: string | undefined;
}

export const UNSENT = 'unsent/';

const DAY = 86_400_000;
/** A public result is worth nothing a day after it was dealt. The rest of the week allows for a wrong clock. */
const PUBLIC_LIFE = 7 * DAY;
/** A ticket lasts a day, and may have been two hours old when its game began. */
const CLAIM_LIFE = 21 * 3_600_000;
/** Long after any teacher has stopped waiting. */
const ROOM_LIFE = 365 * DAY;

const isUnsent = hasFields<UnsentResult>({ path: 'string', recording: 'object', at: 'number' });
const isOldLetter = hasFields<{ key: string; recording: Recording }>({ key: 'string', recording: 'object' });

export function isForRoom({ path }: UnsentResult): boolean {
  return path.startsWith('rooms/');
}

/** A public result goes to whoever plays here, if it is a visitor's or its player has been deleted. */
export function isUnclaimed(result: UnsentResult): boolean {
  return !result.key || (result.refusal === 'unknown-key' && result.path.startsWith('tickets/'));
}

export function idOf(recording: Recording): string {
  return hash(JSON.stringify(recording));
}

/** Says whether it is stored, and so will outlast the page. */
export function keepUnsent(result: UnsentResult): boolean {
  return shelf.write(UNSENT + idOf(result.recording), result);
}

export function findUnsent(recording: Recording): UnsentResult | undefined {
  const result = shelf.read(UNSENT + idOf(recording), isUnsent);
  return result && !isStale(result) ? result : undefined;
}

export function dropUnsent({ recording }: UnsentResult): void {
  shelf.write(UNSENT + idOf(recording), undefined);
}

/** Version 1.0 kept its results under `outbox/`, by the ids of their plays. */
function moveOldLetters(): void {
  for (const name of shelf.names('outbox/')) {
    const letter = shelf.read(name, isOldLetter);
    const path = name.replace('outbox/', 'plays/');
    if (letter && keepUnsent({ ...letter, path, at: Date.now() })) shelf.write(name, undefined);
  }
}

/** A visitor's result can be claimed only while its ticket lasts. One of version 1.0's plays may be a room's. */
function lifeOf({ path, key }: UnsentResult): number {
  if (!key) return CLAIM_LIFE;
  return path.startsWith('tickets/') ? PUBLIC_LIFE : ROOM_LIFE;
}

export function isStale(result: UnsentResult): boolean {
  return Date.now() - result.at > lifeOf(result);
}

/** Oldest first. Only age removes a result that was not taken: no answer of the server's does. */
export function allUnsent(): UnsentResult[] {
  moveOldLetters();
  const results = shelf.names(UNSENT).flatMap((name) => shelf.read(name, isUnsent) ?? []);
  for (const result of results.filter(isStale)) dropUnsent(result);
  return results.filter((result) => !isStale(result)).sort((a, b) => a.at - b.at);
}
