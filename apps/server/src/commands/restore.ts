import { chmodSync, copyFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { readSettings } from '../domain/settings.js';
import { openDatabase, schemaOf, type Database } from '../store/database.js';
import { allMigrations, FORMER_NAMES } from '../store/migrations/index.js';
import { withScratch } from './backup.js';
import { refusePooler, runOnDatabase, runTool } from './postgres-tools.js';

/** Each comes after those that it refers to. `tallies` is left out, as triggers fill it from `entries`. */
const TABLES = [
  'facts',
  'classes',
  'rooms',
  'pupils',
  'players',
  'results',
  'entries',
  'bests',
  'history',
  'first_tries',
  'clubs',
  'members',
  'games',
  'reviews',
] as const;

const DROP_ALL = `drop table ${TABLES.join(', ')}, tallies, kysely_migration, kysely_migration_lock;
  drop function tally_insert, tally_change`;

/** The names of our tables, indexes and functions begin with these. Others that share the schema are left alone. */
const OURS = new RegExp(`^(${[...TABLES, ...FORMER_NAMES].join('|')}|tallies|tally_|kysely_migration)`);

/** Fails the transaction, and so leaves the database as it was. */
function refusingNewer(known: readonly string[]): string {
  return `do $$ begin
    if exists (select from kysely_migration where name not in ('${known.join("', '")}')) then
      raise 'The backup is from a newer version. Nothing was changed.';
    end if;
  end $$`;
}

/** Checks a copy of the backup, and brings that copy up to this version's schema. */
async function prepareSqlite(file: string, scratch: string): Promise<string> {
  // A file that is in use, or was when its server died, has its latest writes in its log.
  if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size)
    throw new Error(
      `${file} is a live database, not a backup. Point DATABASE_URL at it and run backup first.`,
    );
  const copy = join(scratch, 'copy.db');
  copyFileSync(file, copy);
  chmodSync(copy, 0o600);
  const backup = await openDatabase(copy).catch((cause: unknown) => {
    throw new Error(`${file} cannot be restored to SQLite. ${(cause as Error).message}`, { cause });
  });
  try {
    if (backup.isNew) throw new Error(`${file} is not a backup of a scoreboard.`);
    const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check`.execute(backup.queries);
    // SQLite fills a last page that is cut short with zeros, which its own check may not notice.
    const pages = await sql<{ page_size: number }>`pragma page_size`.execute(backup.queries);
    const isWhole = statSync(file).size % (pages.rows[0]?.page_size ?? 1) === 0;
    if (!isWhole || rows[0]?.integrity_check !== 'ok') throw new Error(`${file} is damaged.`);
  } finally {
    await backup.queries.destroy();
  }
  return copy;
}

/** The rows are copied in one transaction. Copying the file would leave a stale log beside it, which corrupts it. */
async function restoreSqlite({ queries, transact }: Database, copy: string): Promise<void> {
  await sql`attach database ${copy} as backup`.execute(queries);
  await transact(async (transaction) => {
    for (const table of TABLES.toReversed()) await transaction.deleteFrom(table).execute();
    for (const table of TABLES)
      await sql.raw(`insert into main.${table} select * from backup.${table}`).execute(transaction);
  });
}

/** The script that fills the database's schema from a backup. */
async function preparePostgres({ queries }: Database, file: string, scratch: string): Promise<string> {
  const schema = (await schemaOf(queries, 'postgres')) ?? '';
  const list = join(scratch, 'contents');
  const only = [`--schema=${schema}`, '--no-owner', '--no-privileges', `--use-list=${list}`];
  const contents = runTool('pg_restore', [`--schema=${schema}`, '--list', '--', file]).split('\n');
  if (!contents.some((line) => line.includes(`TABLE DATA ${schema} results `)))
    throw new Error(`${file} holds no scoreboard in the schema "${schema}".`);
  writeFileSync(
    list,
    contents.filter((line) => OURS.test(line.split(` ${schema} `).at(-1) ?? '')).join('\n'),
  );
  const script = join(scratch, 'restore.sql');
  runTool('pg_restore', [...only, `--file=${script}`, '--', file]);
  return script;
}

async function restorePostgres(
  database: Database,
  file: string,
  url: string,
  scratch: string,
): Promise<void> {
  await refusePooler(url);
  const script = await preparePostgres(database, file, scratch);
  const words = ['--no-psqlrc', '--quiet', '--single-transaction', '--set=ON_ERROR_STOP=1'];
  const check = `reset search_path; ${refusingNewer(Object.keys(allMigrations('postgres')))}`;
  runOnDatabase(
    'psql',
    [...words, `--command=${DROP_ALL}`, `--file=${script}`, `--command=${check}`],
    url,
    scratch,
  );
}

async function checkEmpty({ queries }: Database): Promise<void> {
  for (const table of ['players', 'classes'] as const) {
    if (await queries.selectFrom(table).select('id').limit(1).executeTakeFirst())
      throw new Error(
        `The database already has ${table}. Back it up, then add --replace to put the backup in its place.`,
      );
  }
}

/** Puts a backup in the database's place, all of it or none. */
export async function restore(file: string, mayReplace: boolean): Promise<string> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file at ${file}.`);
  const { databaseUrl } = readSettings(process.env);

  const isNew = await withScratch(tmpdir(), async (scratch) => {
    const database = await openDatabase(databaseUrl).catch((cause: unknown) => {
      const advice =
        'If it is damaged, restore into a new one. For SQLite, move its file and any -wal file aside.';
      throw new Error(`${(cause as Error).message} ${advice}`, { cause });
    });
    try {
      if (!mayReplace) await checkEmpty(database);
      if (database.kind === 'sqlite') await restoreSqlite(database, await prepareSqlite(file, scratch));
      else await restorePostgres(database, file, databaseUrl, scratch);
      return database.isNew;
    } finally {
      await database.queries.destroy();
    }
  });
  // A backup from an earlier version is migrated here.
  await (await openDatabase(databaseUrl)).queries.destroy();
  const advice = isNew
    ? 'There was no scoreboard in DATABASE_URL, so it was made. If you expected one there, check that setting.'
    : 'Restart any server that uses this database.';
  return `${file} is restored. ${advice}`;
}
