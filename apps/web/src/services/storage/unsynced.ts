// What this device has yet to tell the player's other devices. Nothing is marked until it has begun to sync.
import * as v from 'valibot';
import { randomId } from '../../lib/random-id.js';
import { localStore, readRecord } from './local-store.js';

export const UNSYNCED = 'unsynced/';
/** The mark that has the whole history compared with the server's. */
export const EVERYTHING = 'everything';

/** Whose history this device follows, and the last entry of it that it has seen. */
const SyncPlace = v.object({ key: v.string(), after: v.string() });
type SyncPlace = v.InferOutput<typeof SyncPlace>;

export function readSyncPlace(): SyncPlace | undefined {
  return readRecord('sync', SyncPlace);
}

export function saveSyncPlace(place: SyncPlace | undefined): void {
  localStore.write('sync', place);
}

/** `name` is `game/<id>` or `daily/<series>/<date>`. Each marking differs from the last, so one that comes while it is being sent is not lost. */
export function markUnsynced(name: string): void {
  if (readSyncPlace()) localStore.write(UNSYNCED + name, randomId());
}

/** A player has agreed to keep their history on the scoreboard: by joining, by linking, or when asked. */
export function beginSyncing(key: string): void {
  if (readSyncPlace()?.key === key) return;
  saveSyncPlace({ key, after: '' });
  markUnsynced(EVERYTHING);
}

export interface SyncMark {
  readonly name: string;
  readonly stamp: string | undefined;
}

function markOf(name: string): SyncMark {
  return { name, stamp: readRecord(UNSYNCED + name, v.string()) };
}

export function readMarks(): SyncMark[] {
  return localStore.names(UNSYNCED).map((name) => markOf(name.slice(UNSYNCED.length)));
}

export function removeMark({ name, stamp }: SyncMark): void {
  if (markOf(name).stamp === stamp) localStore.write(UNSYNCED + name, undefined);
}
