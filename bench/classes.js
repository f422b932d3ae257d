// What the teacher's page costs as a year goes by, and as schools are added.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveArcade } from '../e2e/support/servers.js';
import { spell, weeklyList } from './class-work.js';
import { agent, call, inParallel } from './client.js';
import { race, report, reportPeak } from './report.js';
import { connect } from './sql.js';

const DAY = 86_400_000;
const WEEK = 7 * DAY;
const [PUPILS, GROUPS, SCHOOLS] = [30, 3, 10];
const CUES = ['look', 'listen'];
const GAMES_A_ROOM = 3;
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));

/** A class of 30 in three groups. Each week each group has two activities, and each pupil plays each three times. */
async function playWeeks(url, database, weeks) {
  const { id, key } = await call(url, 'POST', 'classes', null, {
    classList: times(PUPILS, (place) => `Pupil ${place}`),
  });
  const asOwner = (method, path, body) => call(url, method, `classes/${id}/${path}`, key, body);
  const groups = await Promise.all(
    times(GROUPS, (place) => asOwner('POST', 'groups', { name: `Group ${place}` })),
  );
  const pupils = await inParallel(
    (await asOwner('GET', 'cards')).cards,
    async ({ id: pupil, card }, place) => {
      await asOwner('PUT', `groups/${groups[place % GROUPS].id}/pupils/${pupil}`);
      return {
        group: groups[place % GROUPS].id,
        key: (await call(url, 'POST', 'cards', null, { card })).key,
      };
    },
  );
  for (let ago = weeks - 1; ago >= 0; ago--) {
    const opensAt = Date.now() - 6 * DAY - ago * WEEK;
    const rooms = groups.flatMap((group) =>
      CUES.map((cue) => ({
        game: 'spaceman',
        options: weeklyList(`${ago} ${group.name}`, cue),
        groups: [group.id],
        opensAt,
        closesAt: opensAt + WEEK,
      })),
    );
    const { ids } = await asOwner('POST', 'rooms', { rooms });
    // No game is dated from before its room was made.
    await database.run(`update rooms set created_at = opens_at where class_id = '${id}'`);
    await inParallel(pupils, async (pupil, place) => {
      for (const [
        index,
        {
          options,
          groups: [group],
        },
      ] of rooms.entries()) {
        for (let game = 0; group === pupil.group && game < GAMES_A_ROOM; game++) {
          const recording = spell(options, `${ago} ${place} ${game}`);
          await call(url, 'POST', `rooms/${ids[index]}/results`, pupil.key, {
            recording,
            age: ago * WEEK + (5 - 2 * game) * DAY,
          });
        }
      }
    });
  }
  await database.run(`update pupils set created_at = 0, grouped_at = 0 where class_id = '${id}'`);
  return { id, key };
}

/** All that the page asks for. */
async function openPage(url, { id, key }) {
  const get = (path) => call(url, 'GET', `classes/${id}${path}`, key);
  await get('');
  const [{ pupils, words }, { rooms }] = await Promise.all([get('/overview'), get('/rooms?open=true')]);
  if (
    pupils.filter(({ done }) => done === CUES.length).length !== PUPILS ||
    words.length === 0 ||
    rooms.length !== GROUPS * CUES.length
  )
    throw new Error('The page is not whole.');
}

/** A server and a database of its own, with one class for each of these numbers of weeks. */
async function openServer(DATABASE_URL, weeks) {
  const arcade = await serveArcade({ DATABASE_URL, RATE_SCALE: '100000' });
  const database = connect(DATABASE_URL);
  const classes = [];
  try {
    for (const each of weeks) classes.push(await playWeeks(arcade.url, database, each));
  } catch (error) {
    await arcade.close();
    throw error;
  } finally {
    await database.close();
  }
  return { ...arcade, openPages: () => Promise.all(classes.map((each) => openPage(arcade.url, each))) };
}

async function newPostgres(name) {
  const admin = connect(process.env.TEST_DATABASE_URL);
  await admin.run(`create database ${name}`);
  await admin.close();
  return Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href;
}

const folder = mkdtempSync(join(tmpdir(), 'bench-'));
for (const [kind, newDatabase] of [
  ['SQLite', (name) => join(folder, `${name}.db`)],
  ['PostgreSQL', newPostgres],
]) {
  console.log(` ${kind}`);
  const servers = {};
  try {
    for (const [name, weeks] of Object.entries({ month: [4], year: [36], schools: times(SCHOOLS, () => 36) }))
      servers[name] = await openServer(await newDatabase(name), weeks);
    const contenders = Object.fromEntries(
      Object.entries(servers).map(([name, { openPages }]) => [name, openPages]),
    );
    // The first race warms each server up.
    await race(contenders, 10);
    const { month, year, schools } = await race(contenders, 41);
    const ratio = (more, less) => `${more.toFixed(1)} / ${less.toFixed(1)} ms = ${(more / less).toFixed(2)}`;
    report("The teacher's page after 36 weeks, against 4", ratio(year, month), '≤ 2', year <= 2 * month);
    report(
      'Ten such schools open it at once, against one',
      ratio(schools, year),
      '≤ 12',
      schools <= 12 * year,
    );
    reportPeak('Peak memory through their whole year', servers.schools);
  } finally {
    await Promise.all(Object.values(servers).map((server) => server.close()));
  }
}
agent.destroy();
rmSync(folder, { recursive: true });
