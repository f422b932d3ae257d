import { afterEach, expect, test, vi } from 'vitest';
import { dump, inspect, openArcade } from '../../../../../server/test/arcade.js';
import { createDevice, DAY, HOUR } from '../../../../test/device/device.js';

afterEach(() => vi.unstubAllEnvs());

const syncsOf = ({ requests }) =>
  requests.filter(({ route }) => route === 'POST /me/history').map(({ body }) => body);

async function join(device, nickname = 'Ann') {
  const tab = await device.open('progress/#account');
  await tab.fill('Nickname', nickname);
  await tab.press('Join');
  return tab;
}

async function link(device, { player }) {
  const tab = await device.open(`progress/#recover=${player.key}`);
  await tab.press('Link it');
  return tab;
}

/** Plays the daily in a tab of its own, and loses this many words first. */
async function playDaily(device, lost = 0) {
  const tab = await device.open('spaceman/#daily');
  await tab.start();
  for (let word = 0; word < lost; word++) {
    await tab.loseWord();
    await tab.press('Next word');
  }
  await tab.finish();
  tab.close();
}

async function progressOf(device) {
  const tab = await device.open('progress/');
  const seen = { dailies: device.records('daily/'), figures: tab.texts('.overview .figure') };
  tab.close();
  return seen;
}

test(
  'two devices that play apart for a week, offline and in two time zones, end with the same history and streak',
  { timeout: 60_000 },
  async () => {
    const arcade = await openArcade('sqlite');
    const at = new Date('2027-03-01T06:00Z');
    const [auckland, honolulu] = [createDevice({ arcade, at }), createDevice({ arcade, at })];
    const zones = new Map([
      [auckland, 'Pacific/Auckland'],
      [honolulu, 'Pacific/Honolulu'],
    ]);
    const on = (device, task) => (vi.stubEnv('TZ', zones.get(device)), task(device));
    (await on(auckland, join)).close();
    (await on(honolulu, (device) => link(device, auckland.records()))).close();
    for (const device of zones.keys()) device.cutOff();

    // Each date comes to Honolulu a day later. Both play on the 3rd and the 5th, and the later try is once better and once worse.
    const lostOn = new Map([
      [auckland, { 1: 0, 3: 2, 5: 0, 7: 1 }],
      [honolulu, { 2: 1, 3: 0, 4: 0, 5: 2, 6: 0 }],
    ]);
    for (let day = 1; day <= 7; day++) {
      for (const [device, date] of [
        [auckland, day],
        [honolulu, day - 1],
      ]) {
        const lost = lostOn.get(device)[date];
        if (lost !== undefined) await on(device, () => playDaily(device, lost));
        await device.sleep(day < 7 ? DAY : 6 * HOUR);
      }
    }
    for (const device of [honolulu, auckland, honolulu]) {
      device.reconnect();
      await on(device, progressOf);
    }
    const scores = [150, 100, 50, 150, 150, 150, 100];
    for (const device of zones.keys())
      expect(await on(device, progressOf)).toEqual({
        dailies: Object.fromEntries(
          scores.map((score, day) => [`daily/spaceman/2027-03-0${day + 1}`, score]),
        ),
        figures: ['Days in a row 7', 'Most in a row 7', 'Games played 9'],
      });
  },
);

test('nothing is sent before joining, then everything is, then only what is new, and deleting the player deletes it', async () => {
  const arcade = await openArcade('sqlite');
  const device = createDevice({ arcade });
  await playDaily(device);
  expect([syncsOf(device), device.records('unsynced/')]).toEqual([[], {}]);
  const tab = await join(device);
  device.requests = [];
  await device.sleep(DAY);
  await playDaily(device);
  const sent = new Set(
    syncsOf(device).flatMap(({ entries }) =>
      entries.map(({ type, at }) => `${type} ${new Date(at).getDate()}`),
    ),
  );
  expect([[...sent].sort(), device.records('unsynced/')]).toEqual([['daily 14', 'game 14'], {}]);

  const other = createDevice({ arcade, at: new Date(device.clock.now) });
  const linked = await link(other, device.records());
  expect(linked.text).toContain('your games and best scores are here');
  await linked.goto('spaceman/#daily');
  await linked.press('Share first try');
  expect(linked.field('Your result, to share').value).toContain('150 points');

  await tab.press('Delete my player');
  await tab.press('Delete');
  expect([await dump(arcade.DATABASE_URL), device.records('sync')]).toEqual([[], {}]);
});

test('a daily that was only begun can be played on another device that day, and a server that has lost its history is given it again', async () => {
  const arcade = await openArcade('sqlite');
  const [phone, laptop] = [createDevice({ arcade }), createDevice({ arcade })];
  const tab = await join(phone);
  await tab.goto('spaceman/#daily');
  await tab.start();
  await link(laptop, phone.records());
  await playDaily(laptop, 1);
  await inspect(arcade.DATABASE_URL, (queries) => queries.deleteFrom('history').execute());
  await laptop.open('progress/');
  await tab.comeOnline();
  expect(tab.text).toContain('ended on another device');
  await tab.finish();
  expect([phone.records('daily/'), tab.texts('.caption')]).toEqual([
    { 'daily/spaceman/2027-03-13': 100 },
    ['Practice · Mar 13'],
  ]);
});

test('a player who joined before history was kept sends none until they ask, and it is then sent once', async () => {
  const arcade = await openArcade('sqlite');
  const device = createDevice({ arcade });
  device.storage['orbit-arcade//player'] = JSON.stringify({
    format: 1,
    data: { key: await arcade.join('Ann'), name: 'Ann' },
  });
  await playDaily(device);
  const tab = await device.open('progress/#data');
  expect(syncsOf(device)).toEqual([]);
  await tab.press('Keep my games there');
  // An import compares everything, which holds this site's names for entries to the server's.
  device.storage['orbit-arcade//unsynced/everything'] = JSON.stringify({ format: 1, data: 'imported' });
  await tab.reload();
  expect(syncsOf(device).flatMap(({ entries }) => entries.map(({ type }) => type))).toEqual([
    'daily',
    'game',
  ]);
});
