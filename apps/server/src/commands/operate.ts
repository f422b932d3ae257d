// The operator's commands. They are safe to run while servers are using the database.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { readSettings } from '../settings.js';
import { kindOf, openDatabase, type Database } from '../store/database.js';
import { setHidden } from '../store/upkeep.js';

async function withDatabase(work: (database: Database) => Promise<string>): Promise<string> {
  const { databaseUrl } = readSettings(process.env);
  if (kindOf(databaseUrl) === 'sqlite' && !existsSync(databaseUrl))
    throw new Error(`There is no database at ${databaseUrl}. Set DATABASE_URL.`);
  const database = await openDatabase(databaseUrl);
  return work(database).finally(() => database.queries.destroy());
}

/** `who` is a nickname, a player's id, or the id at the end of one of their replay links. */
export function hide(who: string, hidden: boolean): Promise<string> {
  return withDatabase(async (database) => {
    const { queries } = database;
    const owner = queries.selectFrom('results').select('player_id').where('id', '=', who);
    const players = await queries
      .selectFrom('players')
      .select(['id', 'name'])
      .where((eb) => eb.or([eb('id', '=', who), eb('name', '=', who), eb('id', 'in', owner)]))
      .execute();
    const [player] = players;
    if (!player) throw new Error(`No player has the nickname, id or replay "${who}".`);
    if (players.length > 1)
      throw new Error(
        `Several players are called "${who}". Give a replay's id, or one of ${players.map(({ id }) => id).join(', ')}.`,
      );
    await setHidden(database, player.id, hidden);
    return `${player.name} (${player.id}) is ${hidden ? 'hidden from' : 'back on'} the boards.`;
  });
}

function dumpPostgres(databaseUrl: string, file: string): void {
  // Other users can read a command's arguments, so the password goes in its environment.
  const url = new URL(databaseUrl);
  const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = '';
  const { error, status, stderr } = spawnSync(
    'pg_dump',
    ['--format=custom', `--file=${file}`, `--dbname=${url.href}`],
    { env, encoding: 'utf8' },
  );
  if (error) throw new Error("Backing up PostgreSQL needs pg_dump. Install PostgreSQL's client programs.");
  if (status !== 0) throw new Error(stderr.trim());
}

export function backUp(file: string): Promise<string> {
  if (existsSync(file)) throw new Error(`${file} already exists.`);
  return withDatabase(async ({ kind, queries }) => {
    if (kind === 'sqlite') await sql`vacuum into ${file}`.execute(queries);
    else dumpPostgres(readSettings(process.env).databaseUrl, file);
    return `The backup is in ${file}.`;
  });
}
