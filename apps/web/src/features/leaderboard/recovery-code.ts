import { AppError } from '../../lib/errors.js';
import { ApiError, callApi } from '../../services/api/client.js';
import { Player } from '../../services/api/player.js';
import { accountText } from './messages/index.js';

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
  const { name } = await callApi('GET /me', { key }).catch((error: unknown) => {
    throw error instanceof ApiError && error.status === 401 ? new AppError(accountText.unknownCode) : error;
  });
  return { key, name };
}
