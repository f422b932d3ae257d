import { setTimeout as wait } from 'node:timers/promises';
import { Kysely, sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { digestOf, sign } from '../src/lib/secrets.js';
import { postgresDialect } from '../src/store/postgres.js';
import { sqliteDialect } from '../src/store/sqlite.js';
import { command, DIRECT_KINDS, dump, openArcade, recordSpelling } from './arcade.js';
import { expectTheFirstSample, FIRST_ROOM, OWNER, releasedDatabase } from './released.js';

const ROOM = '08ade1d7a3272bd544578fd8';
const [FIRST, SECOND] = ['f0ee741f282c1c99fcda8c8c', '5146c832b3309ce64ffa245c'];
const RESULT = '372de360cf759a925a6b764a';

const copyOfResult = (id, player) =>
  `insert into results select ${id}, ${player}, room_id, game, mode, ranked, score, recording, missed, finished_at + 1, bytes, marks, seed_hash`;

/** First has signed in again in capitals, someone has typed a name that is not listed, and a public player has played too. */
const MORE_PEOPLE = `
  insert into players values ('again', '${digestOf('AGAIN')}', 'FIRST', 0, '${ROOM}', 1798355699000),
    ('unlisted', '${digestOf('UNLISTED')}', 'Fourth', 1, '${ROOM}', 1798355699001),
    ('member', '${digestOf('MEMBER')}', 'Rocket', 0, null, 1798355699002);
  ${copyOfResult("'of-again'", "'again'")} from results where id = '${RESULT}';
  ${copyOfResult("'of-member'", "'member'")} from results where id = '${RESULT}';`;

const CROWD = 4000;
const NUMBERS = `(with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${CROWD}) select n from numbers)`;
const A_CROWD = `
  insert into players select 'p' || n, 'k' || n, 'Pupil ' || (n % 400), 0, '${ROOM}', n from ${NUMBERS};
  ${copyOfResult("'r' || n", "'p' || n")} from results, ${NUMBERS};`;

/** Runs a query with no migration first. */
async function peek(kind, url, query) {
  const dialect = await (kind === 'sqlite'
    ? sqliteDialect(url, 0)
    : postgresDialect(url, { connect: 5000, query: 30_000 }));
  const db = new Kysely({ dialect });
  return sql
    .raw(query)
    .execute(db)
    .then(({ rows }) => rows)
    .finally(() => db.destroy());
}

/** Whether a migration has begun to write, and has not committed. */
async function isMigrating(kind, url) {
  if (kind === 'sqlite')
    return peek(kind, url, 'begin immediate').then(
      () => false,
      () => true,
    );
  const [{ count }] = await peek(
    kind,
    url,
    `select count(*) as count from pg_stat_activity where datname = current_database() and query ~ '^(insert into pupils|update players)'`,
  );
  return count > 0;
}

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  test('the database of the first release migrates whole', async () => {
    const url = await releasedDatabase(kind, 1);
    const rows = await dump(url);
    const kept = [
      { key_hash: 'pHtW2c4aFhrJgxEnrAH92AdaD-0BQHRy48sdOQYejRE', name: 'Sample', pupil_id: null },
      { key_hash: 'EbfQySaVUngVfCvKt17QQghAzTZWAWETfboN4ylgFO8', joined_room: FIRST_ROOM },
      { game: 'wordfinder', mode: '7-untimed', score: 9 },
      { id: '65660792a94081c8b012ad1c', score: 100, finished_at: 1767787200000 },
      { id: '78f2ce57e194558e5b210568', score: 0, played_at: 1767787200000 },
    ];
    for (const row of kept) expect(rows).toContainEqual(expect.objectContaining(row));
    expect(rows.filter((row) => 'result_id' in row)).toHaveLength(3);
    await expectTheFirstSample(kind, url);
  });

  test('a room with a code, a class list, marks and an unfinished game becomes a class, with every key and link', async () => {
    const { call } = await openArcade(kind, { DATABASE_URL: await releasedDatabase(kind, 3, MORE_PEOPLE) });
    const rows = async () =>
      (await call(`GET /rooms/${ROOM}/report`, OWNER)).pupils.map(({ name, isNewcomer, games, marks }) =>
        [name + (isNewcomer ? '?' : ''), games, ...marks.flatMap((mark) => mark?.wrote ?? []).sort()].join(
          ' ',
        ),
      );
    expect(await call('GET /codes/SMPX34')).toMatchObject({ class: ROOM, id: ROOM, game: 'spaceman' });
    expect(await rows()).toEqual([
      'First 2 moon mune star',
      'Second 0 a b c d e',
      'Third 0',
      'Fourth? 0',
      'Rocket? 1 moon mune star',
    ]);
    const room = await call(`GET /rooms/${ROOM}`, OWNER);
    expect(room).toMatchObject({
      title: 'Sample',
      showsRanking: false,
      classList: ['First', 'Second', 'Third'],
    });
    expect((await call(`GET /classes/${ROOM}/cards`, OWNER)).cards.map(({ id }) => id).slice(0, 2)).toEqual([
      FIRST,
      SECOND,
    ]);

    const watchKey = sign('sample', 'watch', RESULT);
    const replays = [
      [RESULT, watchKey],
      ['of-again', 'AGAIN'],
      ['of-member', 'MEMBER'],
      [RESULT, 'AGAIN'],
    ];
    const watched = await Promise.all(replays.map(([id, key]) => call(`GET /replays/${id}`, key)));
    expect(watched.map(({ name }) => name)).toEqual(['First', 'First', 'Rocket', undefined]);
    expect(await call('GET /me', 'UNLISTED')).toMatchObject({ name: 'Fourth', room: ROOM, isHidden: true });
    expect((await call('GET /me', 'AGAIN')).bests).toMatchObject([{ score: 90 }]);

    const recording = recordSpelling(room.options, 'new', (word) => [word]);
    for (const key of ['AGAIN', 'UNLISTED', 'MEMBER'])
      await call(`POST /rooms/${ROOM}/results`, key, { recording });
    expect((await rows()).map((row) => /^\S+ \d/.exec(row)[0])).toEqual([
      'First 3',
      'Second 0',
      'Third 0',
      'Fourth? 1',
      'Rocket? 2',
    ]);
  });

  test('a room result that cannot be read does not keep the database from migrating', async () => {
    const DATABASE_URL = await releasedDatabase(
      kind,
      1,
      `update results set recording = '{' where room_id is not null`,
    );
    const { call } = await openArcade(kind, { DATABASE_URL });
    expect((await call(`GET /rooms/${FIRST_ROOM}/report`, OWNER)).pupils).toMatchObject([
      { name: 'Guest', marks: [null] },
    ]);
  });

  test(
    'a migration that is killed part-way loses nothing, and the next start finishes it',
    { timeout: 120_000 },
    async () => {
      const DATABASE_URL = await releasedDatabase(kind, 3, A_CROWD);
      const everything = () =>
        Promise.all(
          ['rooms', 'players', 'results', 'progress', 'kysely_migration'].map((table) =>
            peek(kind, DATABASE_URL, `select * from ${table} order by 1`),
          ),
        );
      const before = await everything();
      const server = command(['serve'], { DATABASE_URL });
      while (!(await isMigrating(kind, DATABASE_URL))) await wait(5);
      await wait(50);
      server.child.kill('SIGKILL');
      await server.ended;
      expect(await everything()).toEqual(before);

      const { call } = await openArcade(kind, { DATABASE_URL });
      const { pupils } = await call(`GET /rooms/${ROOM}/report`, OWNER);
      expect([pupils.length, pupils.reduce((sum, { games }) => sum + games, 0)]).toEqual([403, CROWD + 1]);
    },
  );
});
