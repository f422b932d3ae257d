import { hash } from '@orbit-arcade/game-kit';
import { describe, expect, test } from 'vitest';
import { openArcade } from '../../../../../server/test/arcade.js';
import { createDevice } from '../../../../test/device/device.js';
import { friendsGame, pack } from '../../../../test/device/links.js';

const SITE = 'orbit-arcade//';
const stored = (data, notes) => JSON.stringify({ format: 1, data, notes });
const recording = await friendsGame({}, 'dealt', 0, 'en-1');

const DAILY_SEED = 'daily:patternlight:2027-03-13';
const DAILY = `${SITE}daily/patternlight/2027-03-13`;
function dailySave(...pace) {
  const options = [['order', 'forward'], ...pace, ['regain', false], ['sequence', 'fresh']];
  return `${SITE}save/patternlight/${hash(JSON.stringify([options, DAILY_SEED]))}/0`;
}

/** Every page migrates as it starts. The home page of a site with no scoreboard writes nothing else. */
async function migrated(storage, flags = {}) {
  const device = Object.assign(createDevice(), flags);
  Object.assign(device.storage, storage);
  await device.open('');
  return device.storage;
}

describe.each([
  {
    what: "a save of PatternLight's daily with its pace fixed",
    from: dailySave(['pace', 'normal']),
    to: dailySave(),
    beside: { [DAILY]: stored('started') },
  },
  {
    what: "a challenge's save under a storage key of its own",
    from: 'orbit-arcade/challenges/save/spaceman/abc/0',
    to: `${SITE}save/spaceman/abc/0`,
  },
  {
    what: 'a game in the in-tray',
    from: `${SITE}in-tray/abc`,
    to: `${SITE}pending-game/abc`,
    data: { recording, score: 0, at: 5, kind: 'free' },
  },
  {
    what: 'the unsent result of a play',
    from: `${SITE}unsent/abc`,
    to: `${SITE}outbox/abc`,
    data: { path: 'plays/1', key: 'key', recording, at: new Date(2027, 2, 12).getTime() },
  },
])('$what', ({ from, to, beside = {}, data = { recording } }) => {
  const record = stored(data, { endedAt: 5 });
  const old = { ...beside, [from]: record };

  test("moves to today's name with its notes, and a second run changes nothing", async () => {
    const first = await migrated(old);
    expect(first).toEqual({ ...beside, [to]: record });
    expect(await migrated(first)).toEqual(first);
  });

  test('stays where it is if its new name is taken, and so does what has that name', async () => {
    const both = { ...old, [to]: stored({ ...data, isNewer: true }) };
    expect(await migrated(both)).toEqual(both);
  });

  test('stays where it is if there is no room', async () => {
    expect(await migrated(old, { isStorageFull: true })).toEqual(old);
  });
});

test("a save with its pace fixed is not taken for a daily's that is over", async () => {
  const storage = { [DAILY]: stored(3), [dailySave(['pace', 'normal'])]: stored({ recording }) };
  expect(await migrated(storage)).toEqual(storage);
});

test("a play's ticket is dropped, and today's tickets and unsent results stay", async () => {
  const at = new Date(2027, 2, 13, 11).getTime();
  const todays = {
    [`${SITE}ticket/spaceman/new`]: stored({ id: '1', seed: 'new', at }),
    [`${SITE}unsent/abc`]: stored({ path: 'tickets/2', recording, at }),
  };
  const play = { [`${SITE}ticket/spaceman/old`]: stored({ id: '3', seed: 'old', key: 'key' }) };
  expect(await migrated({ ...todays, ...play })).toEqual(todays);
});

test('a PatternLight daily that the first release left under way goes on', async () => {
  const device = createDevice();
  const tab = await device.open('patternlight/');
  await tab.set({ sequence: 'fresh', order: 'forward', pace: 'normal', regain: false, seed: DAILY_SEED });
  await tab.start();
  await tab.climb(2);
  tab.close();
  device.storage[DAILY] = stored('started');
  const later = await device.open('patternlight/#daily');
  await later.play('Carry on');
  expect(later.text).toContain('Puzzle done!');
  expect(later.view.level).toBe(3);
});

test('a challenge that the first release left under way is resumed', async () => {
  const device = createDevice();
  const tab = await device.open(`spaceman/#challenge=${pack(recording)}`);
  await tab.start();
  await tab.advance();
  const { view } = tab;
  await tab.press('Pause');
  // The first release kept the same record under the same name, but with no notes and on a shelf of its own.
  const [[name, data]] = Object.entries(device.records('save/'));
  Reflect.deleteProperty(device.storage, SITE + name);
  device.storage[`orbit-arcade/challenges/${name}`] = stored(data);
  await tab.reload();
  expect(tab.controls).toContain('Carry on');
  expect(tab.view).toEqual(view);
});

describe('the result of a play that was left waiting', () => {
  async function leaveWaiting(isInRoom, name = 'outbox/play', more = {}) {
    const arcade = await openArcade('sqlite');
    const device = createDevice({ arcade });
    const room = await arcade.call('POST /rooms', null, { game: 'spaceman', edition: 'en-1' });
    const key = await arcade.join('Ann', isInRoom ? room.id : undefined);
    device.storage[SITE + name] = stored({ key, recording, ...more });
    const results = async () => (await arcade.call(`GET /rooms/${room.id}/results`, room.key)).results;
    const waiting = () => Object.keys(device.records()).filter((each) => /^(outbox|unsent)\//.test(each));
    return { device, results, waiting };
  }

  test.each([
    ['outbox/play', {}],
    ['unsent/play', { path: 'plays/1', at: new Date(2027, 2, 12).getTime() }],
  ])('as %s reaches its room, once', async (name, more) => {
    const { device, results, waiting } = await leaveWaiting(true, name, more);
    const tab = await device.open('');
    expect(await results()).toMatchObject([{ name: 'Ann', score: 50 }]);
    expect(waiting()).toEqual([]);
    device.requests.length = 0;
    await tab.reload();
    expect(device.requests.filter(({ route }) => route !== 'GET /about')).toEqual([]);
  });

  test('is given up after a year with no answer', async () => {
    const { device, waiting } = await leaveWaiting(true);
    device.refuse(/ \/me$/, 401, 'unknown-key');
    (await device.open('')).close();
    expect(waiting()).toEqual(['outbox/play']);
    await device.sleep(366 * 86_400_000);
    await device.open('');
    expect(waiting()).toEqual([]);
  });

  test('is sent nowhere if it was public', async () => {
    const { device, waiting } = await leaveWaiting(false);
    await device.open('');
    expect(waiting()).toEqual([]);
    expect(device.requests.filter(({ body }) => body)).toEqual([]);
  });

  test.each([
    ['there is no network', (device) => device.cutOff()],
    ['the scoreboard does not know its key', (device) => device.refuse(/ \/me$/, 401, 'unknown-key')],
    ['its room cannot be reached', (device) => device.cutOff(/\/results$/)],
    [
      'there is neither room to store it nor a way to send it',
      (device) => Object.assign(device, { isStorageFull: true }).cutOff(/\/results$/),
    ],
  ])('is kept while %s, and the next page sends it', async (_, hinder) => {
    const { device, results, waiting } = await leaveWaiting(true);
    hinder(device);
    const tab = await device.open('');
    expect([await results(), waiting().length]).toEqual([[], 1]);
    Object.assign(device, { isStorageFull: false }).reconnect();
    await tab.reload();
    expect(await results()).toMatchObject([{ name: 'Ann', score: 50 }]);
  });
});
