import { sql } from 'kysely';
import { rebuildEntries } from './boards.js';
import type { Database } from './database.js';
import type { Player, Queries, Tables } from './tables.js';

export const MOST_BESTS = 2000;

type Best = Omit<Tables['bests'], 'player_id'>;

export function readPlayer(
  queries: Queries,
  column: 'id' | 'key_hash',
  value: string,
): Promise<Player | undefined> {
  return queries.selectFrom('players').selectAll().where(column, '=', value).executeTakeFirst();
}

export async function insertPlayer(
  queries: Queries,
  player: Pick<Player, 'id' | 'key_hash' | 'name' | 'created_at'>,
): Promise<void> {
  await queries
    .insertInto('players')
    .values({ ...player, hidden: 0, has_card: 0 })
    .execute();
}

export async function renamePlayer(queries: Queries, id: string, name: string): Promise<void> {
  await queries.updateTable('players').set({ name }).where('id', '=', id).execute();
}

/** The higher of each mode's reported and verified bests. */
export async function readBests(queries: Queries, player: string): Promise<Best[]> {
  const { rows } = await sql<Best>`select game, mode, max(score) as score from (
      select game, mode, score from bests where player_id = ${player}
      union all select game, mode, score from results where player_id = ${player}
    union all select game, mode, score from games join rooms on rooms.id = room_id where sent_by = ${player} and score is not null
    ) as scores group by game, mode order by game, mode`.execute(queries);
  return rows;
}

export async function raiseBests(queries: Queries, player_id: string, bests: readonly Best[]): Promise<void> {
  const keyOf = ({ game, mode }: Best): string => `${game}/${mode}`;
  const known = new Map((await readBests(queries, player_id)).map((best) => [keyOf(best), best.score]));
  const raised = new Map<string, Best>();
  for (const best of bests) {
    if (best.score <= (known.get(keyOf(best)) ?? (known.size < MOST_BESTS ? 0 : Infinity))) continue;
    known.set(keyOf(best), best.score);
    raised.set(keyOf(best), best);
  }
  if (raised.size === 0) return;
  await queries
    .insertInto('bests')
    .values([...raised.keys()].sort().map((key) => ({ ...(raised.get(key) as Best), player_id })))
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'game', 'mode'])
        .doUpdateSet({ score: sql`excluded.score` })
        .where(sql<boolean>`excluded.score > bests.score`),
    )
    .execute();
}

/** Takes a player off every board, or puts them back. Their results are kept. */
export function setHidden(database: Database, player: string, hidden: boolean): Promise<void> {
  return database.transact(async (transaction) => {
    await transaction
      .updateTable('players')
      .set({ hidden: Number(hidden) })
      .where('id', '=', player)
      .execute();
    await rebuildEntries(transaction, player);
  });
}
