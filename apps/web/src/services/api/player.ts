import type { Best, Shelf } from '@orbit-arcade/elements/storage';
import { Problem } from '../../lib/errors.js';
import { keepStorage } from '../../lib/persistence.js';
import { Store } from '../../lib/store.js';
import { text } from '../../texts/index.js';
import { hasFields, shelf } from '../storage/local-store.js';
import { ApiError, call } from './client.js';

export interface Player {
  readonly key: string;
  readonly name: string;
}

interface Me {
  readonly name: string;
  readonly bests: readonly Best[];
  readonly isHidden: boolean;
}

const MOST_BESTS = 2000;
const isPlayer = hasFields<Player>({ key: 'string', name: 'string' });

/**
 * A key that the scoreboard has just said that it does not know. The key is kept all the same: the server may be
 * running on the wrong database, and be put right tomorrow.
 */
export const unknownKey = new Store<string | undefined>(undefined);

/** The key of a player whom the scoreboard has just said that it shows on no board. */
export const hiddenKey = new Store<string | undefined>(undefined);

/** Who has joined on this device or, given a room's shelf, who is playing in that room. */
export function currentPlayer(from: Shelf = shelf): Player | undefined {
  return from.read('player', isPlayer);
}

export function setPlayer(player: Player | undefined, on: Shelf = shelf): void {
  on.write('player', player);
  if (player) keepStorage();
}

export async function join(name: string): Promise<void> {
  const { key } = await call<Player>('POST', 'players', undefined, { name });
  setPlayer({ key, name });
  void syncBests();
}

/** A recovery code is the player's key, in groups of four. */
export function recoveryCodeOf({ key }: Player): string {
  return key.replace(/.{4}(?!$)/g, '$&-');
}

/** The player whose recovery code this is. Nothing on this device changes. */
export async function findByCode(code: string): Promise<Player> {
  const key = code
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const { name } = await call<Player>('GET', 'me', key).catch((error: unknown) => {
    throw error instanceof ApiError && error.status === 401 ? new Problem(text.account.unknownCode) : error;
  });
  return { key, name };
}

/** Raises the bests here and on the server to the higher of the two, and says whether that was done. */
export async function syncBests(): Promise<boolean> {
  const player = currentPlayer();
  if (!player) return false;
  try {
    const mine = { bests: shelf.bests().slice(0, MOST_BESTS) };
    const { name, bests, isHidden } = await call<Me>('PATCH', 'me', player.key, mine);
    unknownKey.set(undefined);
    hiddenKey.set(isHidden ? player.key : undefined);
    for (const best of bests) shelf.raiseBest(best);
    if (name !== player.name && currentPlayer()?.key === player.key) setPlayer({ ...player, name });
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) unknownKey.set(player.key);
    return false;
  }
}
