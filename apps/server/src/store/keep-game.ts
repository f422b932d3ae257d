// Writing a pupil's game. Nothing that a pupil sends takes away anything that they have sent before.
import { isDeepStrictEqual } from 'node:util';
import type { Recording } from '@orbit-arcade/game-kit';
import { sql } from 'kysely';
import { batched } from './batch.js';
import type { Database } from './database.js';
import { unpack } from './formats/recordings.js';
import { deleteGame } from './games.js';
import type { Queries, RoomGame } from './tables.js';

interface SentRoomGame {
  readonly signInId: string;
  readonly game: Omit<RoomGame, 'class_id' | 'pupil_id' | 'began_at'>;
  readonly moves: Recording['moves'];
}

/** Whether a recording has all the moves of an unfinished game, and so may take its place. */
function carriesOn({ game, moves }: SentRoomGame, earlier: RoomGame): boolean {
  if (earlier.recording === null) return game.score !== null || game.words >= earlier.words;
  const before = unpack(earlier.recording, null).moves;
  return before.every(([, action], place) => isDeepStrictEqual(action, moves[place]?.[1]));
}

/** Gives `false` if the pupil or the room has gone. Both are looked up here, under the lock, as a teacher may just have merged or moved them. */
async function keep(transaction: Queries, sent: SentRoomGame): Promise<boolean> {
  const { game, signInId } = sent;
  const owner = await transaction
    .selectFrom('players')
    .innerJoin('pupils', 'pupils.id', 'pupil_id')
    .innerJoin('rooms', 'rooms.class_id', 'pupils.class_id')
    .select(['pupils.id as pupil_id', 'pupils.class_id'])
    .where('players.id', '=', signInId)
    .where('rooms.id', '=', game.room_id)
    .executeTakeFirst();
  if (!owner) return false;

  const onThisSeed = await transaction
    .selectFrom('games')
    .selectAll()
    .where((eb) => eb.and({ sent_by: game.sent_by, seed_hash: game.seed_hash, room_id: game.room_id }))
    .orderBy(sql`score is null`, 'desc')
    .limit(1)
    .executeTakeFirst();
  const earlier = onThisSeed?.score === null && carriesOn(sent, onThisSeed) ? onThisSeed : undefined;
  // Word of an unfinished game may come out of order, or after its end.
  if (game.score === null && onThisSeed && !earlier) return true;
  if (earlier) await deleteGame(transaction, earlier.id);

  // A game that the teacher has moved stays moved, and a sitting that they have replaced stays replaced.
  const { pupil_id = owner.pupil_id, began_at = game.played_at, sitting = game.sitting } = earlier ?? {};
  await transaction
    .insertInto('games')
    .values({ ...game, class_id: owner.class_id, pupil_id, began_at, sitting })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
  return true;
}

/** Settles once the game is on disk. Games that arrive together share a commit. */
export type KeepGame = (sent: SentRoomGame) => Promise<boolean>;

export function createGameKeeper({ transact }: Database): KeepGame {
  return batched((games: SentRoomGame[]) =>
    transact(async (transaction) => {
      const kept = new Set<SentRoomGame>();
      for (const sent of games) if (await keep(transaction, sent)) kept.add(sent);
      return (sent) => kept.has(sent);
    }),
  );
}
