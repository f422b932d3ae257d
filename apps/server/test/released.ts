// The databases that releases have left.
import { readFileSync } from 'node:fs';
import { Kysely, Migrator } from 'kysely';
import Sqlite from 'libsql';
import { expect } from 'vitest';
import { allMigrations } from '../src/store/migrations/index.js';
import { postgresDialect } from '../src/store/postgres.js';
import { freshDatabase, openArcade } from './arcade.js';

export const OWNER = 'SAMP1E00R00M0000SAMP1E00';
export const FIRST_ROOM = '5f349a218b78153712df5fac';

const RELEASES = {
  1: { migration: '001-scoreboard', tables: ['rooms', 'players', 'plays', 'results', 'entries', 'bests'] },
  3: { migration: '003-classes', tables: ['rooms', 'players', 'results', 'entries', 'progress'] },
};

/** A release's sample, as that release would have left it. `more` is SQL that adds to it first. */
export async function releasedDatabase(kind, release, more = '') {
  const url = await freshDatabase(kind);
  const sample = new Sqlite(kind === 'sqlite' ? url : ':memory:');
  sample.exec(
    `pragma foreign_keys = off; ${readFileSync(new URL(`samples/database-${release}.sql`, import.meta.url))} ${more}`,
  );
  if (kind !== 'sqlite') {
    const { migration, tables } = RELEASES[release];
    const db = new Kysely({ dialect: await postgresDialect(url, { connect: 5000, query: 5000 }) });
    await new Migrator({ db, provider: { getMigrations: async () => allMigrations('postgres') } }).migrateTo(
      migration,
    );
    if (release > 1) await db.updateTable('facts').set({ value: 'sample' }).execute();
    for (const table of tables) {
      const rows = sample.prepare(`select * from ${table}`).all();
      while (rows.length > 0) await db.insertInto(table).values(rows.splice(0, 1000)).execute();
    }
    await db.destroy();
  }
  sample.close();
  return url;
}

export async function expectTheFirstSample(kind, DATABASE_URL) {
  const arcade = await openArcade(kind, { DATABASE_URL });
  expect(await arcade.rows()).toEqual(['1 Sample 100']);
  expect(await arcade.call(`GET /rooms/${FIRST_ROOM}`, OWNER)).toMatchObject({
    edition: 'en-1',
    entries: [{ name: 'Guest', score: 0 }],
  });
  const [{ id, missed }] = (await arcade.call(`GET /rooms/${FIRST_ROOM}/results`, OWNER)).results;
  expect([missed, (await arcade.call(`GET /replays/${id}`, OWNER)).recording.options.words]).toEqual([
    ['moon'],
    [{ word: 'moon' }],
  ]);
  expect(await arcade.call(`GET /rooms/${FIRST_ROOM}/report`, OWNER)).toMatchObject({
    words: [{ word: 'moon', tried: 1, missed: 1 }],
    pupils: [{ name: 'Guest', status: 'finished', marks: [{ grade: 'missed' }] }],
  });
  expect((await arcade.claim(await arcade.join('New'), 1)).rank).toBe(2);
}
