import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY, rebuildEntries } from './boards.js';
import type { Database } from './database.js';

/** How long after it is dealt a play may be finished. */
export const PLAY_LIFE = DAY;
const SWEEP_SIZE = 500;

/** Removes expired plays, the boards of past days and weeks, and guests who never finished a game. */
export async function sweep(database: Database, now: number): Promise<void> {
  await database.changeBoards(async (transaction) => {
    await transaction
      .deleteFrom('plays')
      .where('dealt_at', '<', now - PLAY_LIFE)
      .execute();
    await transaction
      .deleteFrom('players')
      .where('room_id', 'is not', null)
      .where('created_at', '<', now - 7 * DAY)
      .where('id', 'not in', transaction.selectFrom('plays').select('player_id'))
      .where((eb) =>
        eb.not(
          eb.exists(eb.selectFrom('results').select('results.id').whereRef('player_id', '=', 'players.id')),
        ),
      )
      .execute();
  });

  for (let removed = Infinity; removed >= SWEEP_SIZE;) {
    await nextTurn();
    const { numDeletedRows } = await database.changeBoards((transaction) =>
      transaction
        .deleteFrom('entries')
        .where((eb) => {
          const ended = eb
            .selectFrom('entries')
            .select(['player_id', 'board'])
            .where('ends_at', '<=', now)
            .limit(SWEEP_SIZE);
          return eb(eb.refTuple('player_id', 'board'), 'in', ended.$asTuple('player_id', 'board'));
        })
        .executeTakeFirstOrThrow(),
    );
    removed = Number(numDeletedRows);
  }
}

/** Takes a player off every board, or puts them back. Their results are kept. */
export function setHidden(database: Database, player: string, hidden: boolean): Promise<void> {
  return database.changeBoards(async (transaction) => {
    await transaction
      .updateTable('players')
      .set({ hidden: Number(hidden) })
      .where('id', '=', player)
      .execute();
    await rebuildEntries(transaction, player);
  });
}
