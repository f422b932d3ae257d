import { sql } from 'kysely';
import { DAY } from '../lib/days.js';
import type { Queries, Result, Tables } from './tables.js';

export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export interface Row {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly replay: string;
}

type Scored = Omit<Result, 'recording' | 'bytes'>;
export type Placed = Pick<Result, 'player_id' | 'game' | 'mode'>;

/** 5 January 1970 was a Monday. */
const FIRST_MONDAY = 4 * DAY;
const ROWS_A_STATEMENT = 600;

const RANK = sql<number>`1 + (select coalesce(sum(players), 0) from tallies
  where tallies.board = entries.board and tallies.score > entries.score)`;

/** Days and weeks are in UTC. */
export function publicBoard(
  game: string,
  mode: string,
  period: Period,
  at: number,
): { board: string; ends_at: number | null } {
  if (period === 'all') return { board: `${game}/${mode}`, ends_at: null };
  const length = period === 'day' ? DAY : 7 * DAY;
  const start = at - ((at - FIRST_MONDAY) % length);
  return { board: `${game}/${mode}/${period}/${start / DAY}`, ends_at: start + length };
}

/** The board whose rank a result is answered with. */
function mainBoard({ game, mode }: Placed): string {
  return publicBoard(game, mode, 'all', 0).board;
}

/** A result's entry on each board that it belongs to. */
export function entriesOf(result: Scored): Tables['entries'][] {
  const { id, player_id, game, mode, ranked, score, finished_at } = result;
  if (!ranked) return [];
  const boards = PERIODS.map((period) => publicBoard(game, mode, period, finished_at));
  return boards.map(({ board, ends_at }) => ({
    board,
    player_id,
    result_id: id,
    score,
    finished_at,
    ends_at,
  }));
}

/** Puts results on their boards, wherever they beat their player's entry. They must come oldest first. */
export async function enter(transaction: Queries, results: readonly Scored[]): Promise<void> {
  const best = new Map<string, Tables['entries']>();
  for (const entry of results.flatMap(entriesOf)) {
    const key = `${entry.player_id} ${entry.board}`;
    if (entry.score > (best.get(key)?.score ?? -1)) best.set(key, entry);
  }
  const entries = [...best.values()];
  for (let start = 0; start < entries.length; start += ROWS_A_STATEMENT) {
    await transaction
      .insertInto('entries')
      .values(entries.slice(start, start + ROWS_A_STATEMENT))
      .onConflict((conflict) =>
        conflict
          .columns(['player_id', 'board'])
          .doUpdateSet({
            score: sql`excluded.score`,
            result_id: sql`excluded.result_id`,
            finished_at: sql`excluded.finished_at`,
          })
          .where(sql<boolean>`excluded.score > entries.score`),
      )
      .execute();
  }
}

/** Works out a player's entries afresh from their results. A hidden player has none. */
export async function rebuildEntries(transaction: Queries, player: string): Promise<void> {
  await transaction.deleteFrom('entries').where('player_id', '=', player).execute();
  const results = await transaction
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['results.id', 'player_id', 'game', 'mode', 'ranked', 'score', 'finished_at'])
    .where('player_id', '=', player)
    .where('hidden', '=', 0)
    .orderBy('finished_at')
    .execute();
  await enter(transaction, results);
}

/** Looks up, in one query, where these results' players stand. */
export async function readRanks(
  queries: Queries,
  results: readonly Placed[],
): Promise<(result: Placed) => number | null> {
  const rows = await queries
    .selectFrom('entries')
    .select(['player_id', 'board', RANK.as('rank')])
    .where(
      'player_id',
      'in',
      results.map(({ player_id }) => player_id),
    )
    .where('board', 'in', [...new Set(results.map(mainBoard))])
    .execute();
  return (result) =>
    rows.find(({ player_id, board }) => player_id === result.player_id && board === mainBoard(result))
      ?.rank ?? null;
}

/** The top of a board. Equal scores share a rank, the earliest first. */
export async function readTop(queries: Queries, board: string, most: number): Promise<Row[]> {
  const rows = await queries
    .selectFrom('entries')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['name', 'score', 'result_id as replay'])
    .where('board', '=', board)
    .orderBy('score', 'desc')
    .orderBy('finished_at')
    .limit(most)
    .execute();
  return rows.map((row) => ({ rank: rows.findIndex(({ score }) => score === row.score) + 1, ...row }));
}

export function readOwnRow(queries: Queries, board: string, keyHash: string): Promise<Row | undefined> {
  return queries
    .selectFrom('players')
    .innerJoin('entries', 'players.id', 'player_id')
    .select([RANK.as('rank'), 'name', 'score', 'result_id as replay'])
    .where('key_hash', '=', keyHash)
    .where('board', '=', board)
    .executeTakeFirst();
}
