// A finished game is put in the local store at once, and filed in the history afterwards. Filing takes a moment, and
// the player may leave first.
import { hash } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { localStore, readRecord, StoredRecording } from './local-store.js';
import { markUnsynced } from './unsynced.js';

const PendingGame = v.object({
  recording: StoredRecording,
  score: v.number(),
  at: v.number(),
  kind: v.string(),
  profile: v.optional(v.string()),
});
type PendingGame = v.InferOutput<typeof PendingGame>;

export const PENDING_GAMES = 'pending-game/';

export function addPendingGame(game: PendingGame): void {
  const id = hash(JSON.stringify(game.recording));
  localStore.write(PENDING_GAMES + id, game);
  markUnsynced(`game/${id}`);
}

/** The games that are waiting, each with the id that it will have in the history. */
export function readPendingGames(): (PendingGame & { readonly id: string })[] {
  return localStore.names(PENDING_GAMES).flatMap((name) => {
    const pending = readRecord(name, PendingGame);
    return pending ? { ...pending, id: name.slice(PENDING_GAMES.length) } : [];
  });
}

export function removePendingGame(id: string): void {
  localStore.write(PENDING_GAMES + id, undefined);
}
