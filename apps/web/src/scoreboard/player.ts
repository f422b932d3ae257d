import type { Best, Shelf } from '@orbit-arcade/elements/storage';
import { hasFields, shelf } from '../data/shelf.js';
import { Problem } from '../problem.js';
import { text } from '../texts/index.js';
import { ApiError, call } from './api.js';

export interface Player {
  readonly key: string;
  readonly name: string;
}

const MOST_BESTS = 2000;
const isPlayer = hasFields<Player>({ key: 'string', name: 'string' });

/** Who has joined on this device or, given a room's shelf, who is playing in that room. */
export function currentPlayer(from: Shelf = shelf): Player | undefined {
  return from.read('player', isPlayer);
}

export function setPlayer(player: Player | undefined, on: Shelf = shelf): void {
  on.write('player', player);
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

export async function recover(code: string): Promise<void> {
  const key = code
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const { name } = await call<Player>('GET', 'me', key).catch((error: unknown) => {
    throw error instanceof ApiError && error.status === 401 ? new Problem(text.account.unknownCode) : error;
  });
  setPlayer({ key, name });
  await syncBests();
}

/** Raises the bests here and on the server to the higher of the two. A failure waits for the next time. */
export async function syncBests(): Promise<void> {
  const player = currentPlayer();
  if (!player) return;
  try {
    const mine = shelf.bests().slice(0, MOST_BESTS);
    const { name, bests } = await call<{ name: string; bests: Best[] }>('PATCH', 'me', player.key, {
      bests: mine,
    });
    for (const best of bests) shelf.raiseBest(best);
    if (name !== player.name) setPlayer({ ...player, name });
  } catch (error) {
    if (error instanceof ApiError && error.status === 401 && currentPlayer()?.key === player.key)
      setPlayer(undefined);
  }
}
