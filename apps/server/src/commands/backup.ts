import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { sql } from 'kysely';
import { readSettings } from '../domain/settings.js';
import type { Database } from '../store/database.js';
import { refusePooler, runOnDatabase } from './postgres-tools.js';
import { withDatabase } from './with-database.js';

/** Gives the work a private folder, and removes it afterwards. */
export async function withScratch<T>(within: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(within, '.orbit-arcade-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function copy({ kind, queries }: Database, file: string): Promise<void> {
  if (kind === 'sqlite') {
    await sql`vacuum into ${file}`.execute(queries);
    return;
  }
  const { databaseUrl } = readSettings(process.env);
  await refusePooler(databaseUrl);
  const { rows } = await sql<{ schema: string }>`select quote_ident(current_schema()) as schema`.execute(
    queries,
  );
  const words = ['--format=custom', `--schema=${rows[0]?.schema ?? ''}`, `--file=${file}`];
  runOnDatabase('pg_dump', words, databaseUrl, dirname(file));
}

/** The copy gets its name only once it is whole and on disk, so a backup that fails leaves no file. */
async function writeBackup(database: Database, file: string): Promise<void> {
  const folder = dirname(resolve(file));
  if (existsSync(file)) throw new Error(`${file} already exists.`);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`There is no folder at ${folder}.`);
  await withScratch(folder, async (scratch) => {
    const unfinished = join(scratch, 'backup');
    await copy(database, unfinished);
    const handle = openSync(unfinished, 'r+');
    fsyncSync(handle);
    closeSync(handle);
    renameSync(unfinished, file);
  });
}

export async function backUp(file: string): Promise<string> {
  await withDatabase((database) => writeBackup(database, file));
  return `The backup is in ${file}.`;
}
