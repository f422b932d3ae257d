import * as v from 'valibot';
import { requestPersistentStorage } from '../../lib/persistence.js';
import { Store } from '../../lib/store.js';
import { localStore, readRecord, type LocalStore } from '../storage/local-store.js';
import { beginSyncing, readSyncPlace } from '../storage/unsynced.js';
import { ApiError, callApi } from './client.js';

export const Player = v.object({ key: v.string(), name: v.string() });
export type Player = v.InferOutput<typeof Player>;

const MOST_BESTS = 2000;

/**
 * A key that the scoreboard has just said that it does not know. The key is kept all the same: the server may be
 * running on the wrong database, and be put right tomorrow.
 */
export const unknownKey = new Store<string | undefined>(undefined);

/** The key of a player whom the scoreboard has just said that it shows on no board. */
export const hiddenKey = new Store<string | undefined>(undefined);

/** Who has joined on this device or, given a room's store, who is playing in that room. */
export function currentPlayer(from: LocalStore = localStore): Player | undefined {
  return readRecord('player', Player, from);
}

export function setPlayer(player: Player | undefined, on: LocalStore = localStore): void {
  on.write('player', player);
  if (player) requestPersistentStorage();
}

/** Someone who joined when the scoreboard kept no history has not agreed to that, and is asked. */
export function isSyncing(): boolean {
  return !!currentPlayer() && readSyncPlace()?.key === currentPlayer()?.key;
}

export async function join(name: string): Promise<void> {
  const { key } = await callApi('POST /players', { body: { name } });
  setPlayer({ key, name });
  beginSyncing(key);
  void syncBests();
}

export async function rename({ key }: Player, wanted: string): Promise<void> {
  const { name } = await callApi('PATCH /me', { key, body: { name: wanted } });
  setPlayer({ key, name });
}

/** Raises the bests here and on the server to the higher of the two, and says whether that was done. */
export async function syncBests(): Promise<boolean> {
  const player = currentPlayer();
  if (!player) return false;
  try {
    const mine = { bests: localStore.bests().slice(0, MOST_BESTS) };
    const { name, bests, isHidden } = await callApi('PATCH /me', { key: player.key, body: mine });
    unknownKey.set(undefined);
    hiddenKey.set(isHidden ? player.key : undefined);
    for (const best of bests) localStore.raiseBest(best);
    if (name !== player.name && currentPlayer()?.key === player.key) setPlayer({ ...player, name });
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) unknownKey.set(player.key);
    return false;
  }
}
