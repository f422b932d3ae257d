import readXlsx from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { openArcade, recordSpelling } from '../../../../../../server/test/arcade.js';
import { createDevice } from '../../../../../test/device/device.js';
import { findAll, textOf } from '../../../../../test/device/reading.js';

const deviceFor = (arcade) => createDevice({ arcade, at: new Date(arcade.clock.now) });
const rows = (tab) => tab.all('.grid tbody tr').map((row) => findAll(row, 'th, td').map(textOf).join(' | '));

async function makeRoom(words, more) {
  const arcade = await openArcade('sqlite');
  const body = { game: 'spaceman', options: { task: 'spell', words }, hasCode: true, ...more };
  const room = await arcade.call('POST /rooms', null, body);
  const { options } = await arcade.call(`GET /rooms/${room.id}`);
  await arcade.call(`POST /rooms/${room.id}/door`, room.key);
  async function handIn(name, recordingOf) {
    const key = await arcade.join(name, room.id);
    const { error } = await arcade.call(`POST /rooms/${room.id}/results`, key, {
      recording: recordingOf(options),
    });
    expect(error).toBeUndefined();
  }
  return { ...room, arcade, handIn };
}

async function openDashboard({ arcade, id, key }) {
  const tab = await deviceFor(arcade).open(`room/#owner=${id}.${key}`);
  await tab.press(tab.all('.rooms a')[0]);
  return tab;
}

test('names and attempts stay text on the page and in the spreadsheet', async () => {
  const names = ['<img src=x>', '=HYPERLINK("x")', '@SUM(A1)'];
  const room = await makeRoom(['moon'], { classList: names, title: '<hr>' });
  for (const name of names)
    await room.handIn(name, (options) => recordSpelling(options, name, () => [name, ']]>&\u0001', 'moon']));
  const tab = await openDashboard(room);
  for (const name of names)
    expect(rows(tab)).toContainEqual(expect.stringContaining(`${name} | 0 of 1 | ~ ${name}`));
  expect(tab.texts('h2')).toContain('<hr> · Look, cover, spell');
  expect(tab.window.document.querySelector('main img, hr')).toBeNull();

  await tab.press('Download the spreadsheet');
  const [{ data }] = await readXlsx(Buffer.from(await tab.device.downloads[0].arrayBuffer()));
  const cells = data.slice(1).map((row) => [row[0], row[5]]);
  expect(cells.sort()).toEqual(names.map((name) => [name, `~ ${name}, ]]>&`]));
});

test('a word that had to be shown for want of a voice is reported as shown, and is not marked', async () => {
  const room = await makeRoom([], { options: { task: 'spell', cue: 'listen', words: ['peace'] } });
  await room.handIn('Ann', (options) => {
    const recording = recordSpelling(options, 'seed', (word) => [word]);
    return { ...recording, moves: [[0, { type: 'show' }], ...recording.moves] };
  });
  const tab = await openDashboard(room);
  expect(rows(tab)).toEqual(['Ann (new) | 1 shown | ○ (saw the word)']);
});

/** Ann enters a room on a device of her own, which then loses its network. */
async function enterAndGoOffline(room) {
  const device = deviceFor(room.arcade);
  const tab = await device.open(`spaceman/#room=${room.id}`);
  await tab.press('Ann');
  device.cutOff();
  async function spell(words, attemptAt) {
    await tab.start();
    for (let round = 1; round <= words; round++) {
      await tab.spell(attemptAt(await tab.word()));
      if (round < words) await tab.press('Next word');
    }
  }
  async function comeBackOnline() {
    tab.close();
    device.reconnect();
    await device.open('');
  }
  return { ann: tab, spell, comeBackOnline };
}

test('words that are done with the network cut reach the report later, though the game is never finished', async () => {
  const room = await makeRoom(['moon', 'star', 'comet'], { classList: ['Ann'] });
  const { ann, spell, comeBackOnline } = await enterAndGoOffline(room);
  await ann.press('Settings');
  expect(ann.texts('legend').join()).not.toMatch(/What to play|How you get the word/);
  await ann.press('Close');
  await spell(2, (word) => word);
  await comeBackOnline();
  const tab = await openDashboard(room);
  expect(rows(tab)).toEqual([expect.stringContaining('Ann | 2 of 2 Part-way')]);
});

test('a game that was given up offline is still the first try, and one that was finished after it the latest', async () => {
  const room = await makeRoom(['moon', 'star'], { classList: ['Ann'] });
  const { ann, spell, comeBackOnline } = await enterAndGoOffline(room);
  await spell(1, () => 'x');
  await ann.quit();
  await ann.device.sleep(1000);
  await spell(2, (word) => word);
  await comeBackOnline();
  const tab = await openDashboard(room);
  expect(rows(tab)).toEqual(['Ann | 1 of 2 | … x | ✓']);
  await tab.press('Latest try');
  expect(rows(tab)).toEqual(['Ann | 2 of 2 | ✓ | ✓']);
});

test('a code that is changed or closed stops working, and the home page says so', async () => {
  const room = await makeRoom(['moon']);
  const tab = await openDashboard(room);
  await tab.press('Settings');
  async function tryCode(code) {
    const home = await deviceFor(room.arcade).open('');
    await home.fill(/code/i, code);
    await home.press('Join');
    return home.texts('.code-status')[0] ?? home.url.href;
  }
  async function agreeTo(action) {
    await tab.press(action);
    await tab.press(action);
  }

  await agreeTo('Change the code');
  expect(tab.text).not.toContain(room.code);
  const [code] = tab.texts('.class-code');
  expect(await tryCode(room.code)).toMatch('No class has that code');
  expect(await tryCode(code)).toBe(`${room.arcade.url}class/#class=${room.id}`);
  await agreeTo('Close the code');
  expect(tab.text).toContain('This class has no code');
  expect(await tryCode(code)).toMatch('No class has that code');
});

test('the home page asks for a code only on a site that has a scoreboard', async () => {
  const arcade = await openArcade('sqlite');
  const isHiddenOn = async (device) =>
    (await device.open('')).window.document.querySelector('.code-form').hidden;
  expect(await isHiddenOn(createDevice())).toBe(true);
  expect(await isHiddenOn(createDevice({ arcade }))).toBe(false);
});

test.each([
  [
    '501 names',
    Array.from({ length: 501 }, (_, place) => `Pupil ${place}`),
    'up to 500 names, and this one has 501',
  ],
  ['a name twice', ['Sam', 'Bo', 'sam'], '“sam” is on the class list twice'],
])('a class list with %s is refused with the reason', async (_, names, reason) => {
  const tab = await deviceFor(await openArcade('sqlite')).open('make/', { hasBlankGames: true });
  await tab.press('3. Share');
  await tab.press(/class/);
  await tab.fill(/^Class list/, names.join('\n'));
  await tab.press('Make a room');
  expect([tab.url.pathname, tab.text.split(reason).length - 1]).toEqual(['/make/', 1]);
});
