import { sql, type RawBuilder } from 'kysely';
import type { Queries } from '../store/tables.js';
import { erasePlayer, setHidden } from '../store/upkeep.js';
import { dayOf, table } from './table.js';
import { withDatabase } from './with-database.js';

const PAGE = 10_000;
const MOST_SHOWN = 200;

/** A name as an operator may type it: in any case, and without its accents. */
function fold(name: string): string {
  return name.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase();
}

/** SQLite knows the case of ASCII alone, so names are compared here, a page at a time. */
async function idsByName(queries: Queries, fits: (folded: string) => boolean): Promise<string[]> {
  const ids: string[] = [];
  let after = '';
  for (;;) {
    const page = await queries
      .selectFrom('players')
      .select(['id', 'name'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE)
      .execute();
    ids.push(...page.filter(({ name }) => fits(fold(name))).map(({ id }) => id));
    after = page.at(-1)?.id ?? '';
    if (page.length < PAGE) return ids;
  }
}

/** The player with this id, or with the replay that has this id or link. */
async function idsByReference(queries: Queries, who: string): Promise<string[]> {
  const id = /replay=(\w+)/.exec(who)?.[1] ?? who.trim();
  const owner = queries.selectFrom('results').select('player_id').where('id', '=', id);
  const players = await queries
    .selectFrom('players')
    .select('id')
    .where((eb) => eb.or([eb('id', '=', id), eb('id', 'in', owner)]))
    .execute();
  return players.map((player) => player.id);
}

/** Enough about each player to tell two of one name apart. */
async function describe(queries: Queries, ids: readonly string[]): Promise<string> {
  const ofResults = <T>(figure: string): RawBuilder<T> =>
    sql<T>`(select ${sql.raw(figure)} from results where player_id = players.id)`;
  const players = await queries
    .selectFrom('players')
    .leftJoin('rooms', 'rooms.id', 'players.room_id')
    .select(['players.id', 'name', 'hidden', 'players.created_at', 'room_id', 'title'])
    .select([ofResults<number>('count(*)').as('games'), ofResults<number | null>('max(score)').as('best')])
    .where('players.id', 'in', ids.slice(0, MOST_SHOWN))
    .orderBy('players.created_at')
    .execute();
  const rows = players.map(({ id, name, hidden, created_at, room_id, title, games, best }) => {
    const place = room_id ? `room ${room_id} ${title ?? ''}` : 'public';
    return [id, name, dayOf(created_at), games, best ?? '', hidden ? `${place} (hidden)` : place];
  });
  const more = ids.length > MOST_SHOWN ? `\nAnd ${ids.length - MOST_SHOWN} more. Give more of the name.` : '';
  return table([['Id', 'Name', 'Joined', 'Games', 'Best', 'Where'], ...rows]) + more;
}

async function findOne(queries: Queries, who: string): Promise<{ id: string; name: string }> {
  const referred = await idsByReference(queries, who);
  const ids = referred.length > 0 ? referred : await idsByName(queries, (name) => name === fold(who));
  const [id] = ids;
  if (!id) throw new Error(`No player has the nickname, id or replay "${who}".`);
  if (ids.length > 1)
    throw new Error(`Several players are called "${who}". Give one's id.\n${await describe(queries, ids)}`);
  return queries.selectFrom('players').select(['id', 'name']).where('id', '=', id).executeTakeFirstOrThrow();
}

/** Lists the players whose names hold some text, or the one with an id or a replay. */
export function find(who: string): Promise<string> {
  return withDatabase(async ({ queries }) => {
    const ids = [
      ...(await idsByReference(queries, who)),
      ...(await idsByName(queries, (name) => name.includes(fold(who)))),
    ];
    if (ids.length === 0) throw new Error(`No player's name holds "${who}".`);
    return describe(queries, ids);
  });
}

export function hide(who: string, hidden: boolean): Promise<string> {
  return withDatabase(async (database) => {
    const { id, name } = await findOne(database.queries, who);
    await setHidden(database, id, hidden);
    return `${name} (${id}) is ${hidden ? 'hidden from' : 'back on'} the boards.`;
  });
}

export function erase(who: string): Promise<string> {
  return withDatabase(async (database) => {
    const { id, name } = await findOne(database.queries, who);
    await erasePlayer(database, id);
    return `${name} (${id}) is erased, with all their results. Earlier backups still hold them.`;
  });
}
