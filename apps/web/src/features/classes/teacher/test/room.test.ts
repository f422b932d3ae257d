import {
  control,
  expectText,
  fill,
  network,
  press,
  show,
  SITE,
  textOf,
  textsOf,
  until,
  watchDownloads,
} from '../../../../../test/dom.js';
import readXlsx from 'read-excel-file/node';
import { expect, test, vi } from 'vitest';
import { openArcade, recordSpelling } from '../../../../../../server/test/arcade.js';
import { createDevice } from '../../../../../test/game-page.js';
import { listing as SPACEMAN } from '../../../../games/spaceman/listing.js';
import { connectCodeForm } from '../../pupil/code-form.js';
import { RoomDashboard } from '../dashboard.js';
import { RoomClient } from '../room-client.js';
import { RoomForm } from '../room-form.js';

const dialog = () => document.querySelector('dialog');
const rows = () =>
  [...document.querySelectorAll('.grid tbody tr')].map((row) => textsOf('th, td', row).join(' | '));

async function makeRoom(words, more) {
  const arcade = (network.arcade = await openArcade('sqlite'));
  const body = { game: 'spaceman', options: { task: 'spell', words }, hasCode: true, ...more };
  const room = await arcade.call('POST /rooms', null, body);
  const { options } = await arcade.call(`GET /rooms/${room.id}`);
  async function handIn(name, recordingOf) {
    const key = await arcade.join(name, room.id);
    const { error } = await arcade.call(`POST /rooms/${room.id}/results`, key, {
      recording: recordingOf(options),
    });
    expect(error).toBeUndefined();
  }
  return { ...room, handIn };
}

async function openDashboard({ id, key }) {
  show(new RoomDashboard(await RoomClient.open(id, key), { isKeyStored: true }));
  await expectText('Report');
}

test('names and attempts stay text on the page and in the spreadsheet', async () => {
  const names = ['<img src=x>', '=HYPERLINK("x")', '@SUM(A1)'];
  const room = await makeRoom(['moon'], { classList: names, title: '<hr>' });
  for (const name of names)
    await room.handIn(name, (options) => recordSpelling(options, name, () => [name, ']]>&\u0001', 'moon']));
  await openDashboard(room);
  for (const name of names)
    expect(rows()).toContainEqual(expect.stringContaining(`${name} | 0 of 1 | ~ ${name}`));
  expect(textsOf('h2')).toContain('<hr>');
  expect(document.querySelector('img, hr')).toBeNull();

  const files = watchDownloads();
  await press('Download the spreadsheet');
  const [{ data }] = await readXlsx(Buffer.from(await files[0].arrayBuffer()));
  const cells = data.slice(1).map((row) => [row[0], row[5]]);
  expect(cells.sort()).toEqual(names.map((name) => [name, `~ ${name}, ]]>&`]));
});

test('a word that had to be shown for want of a voice is reported as shown, and is not marked', async () => {
  const room = await makeRoom([], { options: { task: 'spell', cue: 'listen', words: ['peace'] } });
  await room.handIn('Ann', (options) => {
    const recording = recordSpelling(options, 'seed', (word) => [word]);
    return { ...recording, moves: [[0, { type: 'show' }], ...recording.moves] };
  });
  await openDashboard(room);
  expect(rows()).toEqual(['Ann | 1 shown | ○ (shown)']);
});

/** Ann enters a room on a device of her own, which then loses its network. */
async function enterAndGoOffline(room) {
  const device = createDevice({ arcade: network.arcade, at: new Date(network.arcade.clock.now) });
  const tab = await device.open(`spaceman/#room=${room.id}`);
  await tab.fill('Who is playing?', 'ann');
  await tab.press('Play');
  device.cutOff();
  async function spell(words, attemptAt) {
    await tab.start();
    for (let round = 1; round <= words; round++) {
      await tab.press('Cover it');
      await tab.fill('Your spelling', attemptAt(await tab.word()));
      await tab.press('Check');
      if (round < words) await tab.press('Next word');
    }
  }
  async function comeBackOnline() {
    tab.close();
    device.reconnect();
    await device.open('');
  }
  return { tab, spell, comeBackOnline };
}

test('words that are done with the network cut reach the report later, though the game is never finished', async () => {
  const room = await makeRoom(['moon', 'star', 'comet'], { classList: ['Ann'] });
  const { tab, spell, comeBackOnline } = await enterAndGoOffline(room);
  await tab.press('Settings');
  expect(tab.texts('legend').join()).not.toMatch(/Task|How the word/);
  await tab.press('Close');
  await spell(2, (word) => word);
  await comeBackOnline();
  await openDashboard(room);
  expect(rows()).toEqual([expect.stringContaining('Ann | 2 of 2 Part-way')]);
});

test('a game that was given up offline is still the first try, and one that was finished after it the latest', async () => {
  const room = await makeRoom(['moon', 'star'], { classList: ['Ann'] });
  const { tab, spell, comeBackOnline } = await enterAndGoOffline(room);
  await spell(1, () => 'x');
  await tab.quit();
  await spell(2, (word) => word);
  await comeBackOnline();
  await openDashboard(room);
  expect(rows()).toEqual(['Ann | 1 of 2 | … x | ✓']);
  await press('Latest try');
  await until(() => expect(rows()).toEqual(['Ann | 2 of 2 | ✓ | ✓']));
});

test('renaming a pupil to another’s name asks before it merges them', async () => {
  await openDashboard(await makeRoom(['moon'], { classList: ['Ann', "O'Brien"] }));
  await press('Rename Ann');
  await fill('New name', 'o’brien');
  await press('Rename', dialog());
  await until(() => expect(textsOf('dialog h2')).toEqual(['Merge these pupils?']));
  expect(textsOf('.grid tbody th')).toEqual(['Ann', "O'Brien"]);
  await press('Merge', dialog());
  await until(() => expect(textsOf('.grid tbody th')).toEqual(["O'Brien"]));
});

test('a code that is changed or closed stops working, and the home page says so', async () => {
  const room = await makeRoom(['moon']);
  await openDashboard(room);
  const leave = vi.spyOn(location, 'assign').mockReturnValue();
  async function tryCode(code) {
    const [form, status] = [show(document.createElement('form')), document.createElement('p')];
    form.innerHTML = `<input value="${code}"><button>Join</button>`;
    await connectCodeForm(form, status);
    leave.mockClear();
    (await control('Join', form)).click();
    return until(() => status.textContent || leave.mock.lastCall[0]);
  }
  async function agreeTo(action) {
    await press(action);
    await press(action, dialog());
  }

  await agreeTo('Change the code');
  await until(() => expect(textOf()).not.toContain(room.code));
  const [code] = textsOf('.code');
  expect(await tryCode(room.code)).toMatch('No room has that code');
  expect(await tryCode(code)).toBe(`${SITE}spaceman/#room=${room.id}`);
  await agreeTo('Close the code');
  await expectText('This room has no code');
  expect(await tryCode(code)).toMatch('No room has that code');
});

test('the home page asks for a code only on a site that has a scoreboard', async () => {
  network.arcade = await openArcade('sqlite');
  const isHiddenOn = async (device) =>
    (await device.open('')).window.document.querySelector('.code-form').hidden;
  expect(await isHiddenOn(createDevice())).toBe(true);
  expect(await isHiddenOn(createDevice({ arcade: network.arcade }))).toBe(false);
});

test.each([
  [
    '501 names',
    Array.from({ length: 501 }, (_, place) => `Pupil ${place}`),
    'up to 500 names, and this one has 501',
  ],
  ['a name twice', ['Sam', 'Bo', 'sam'], '“sam” is on the class list twice'],
])('a class list with %s is refused with the reason', async (_, names, reason) => {
  const form = show(new RoomForm({}, () => ({ listing: SPACEMAN, options: {}, title: '' })));
  await fill(/^Class list/, names.join('\n'));
  await press('Make a room');
  expect(textOf(form.querySelector('class-list-field'))).toContain(reason);
  expect(textsOf('.status', form).at(-1)).toContain(reason);
});
