import { expect, test } from 'vitest';
import { openArcade } from '../../../../../../server/test/arcade.js';
import { createDevice, HOUR, MINUTE } from '../../../../../test/device/device.js';

async function enter(tab, name) {
  await tab.fill('Who is playing?', name);
  await tab.press('Play');
}

/** Ann has entered a room whose one word is "comet". */
async function openRoom() {
  const arcade = await openArcade('sqlite');
  const device = createDevice({ arcade });
  const room = await arcade.call('POST /rooms', null, { game: 'spaceman', options: { words: ['comet'] } });
  const asOwner = (method, path) => arcade.call(`${method} /rooms/${room.id}/${path}`, room.key);
  const scores = async () =>
    (await asOwner('GET', 'results')).results.map(({ name, score }) => `${name} ${score}`);
  const tab = await device.open(`spaceman/#room=${room.id}`);
  await enter(tab, 'Ann');
  const sent = () => device.requests.filter(({ route }) => /^POST .*\/results$/.test(route));
  return { device, tab, scores, asOwner, sent };
}

test('a game that is played with the scoreboard away reaches the teacher, after a reload, a day and Next player', async () => {
  const { device, tab, scores } = await openRoom();
  device.cutOff();
  await tab.start();
  await tab.advance();
  await device.sleep(25 * HOUR);
  await tab.reload();
  await tab.press('Yes, I am Ann');
  await tab.play('Carry on');
  expect(tab.text).toContain('Result saved. It will be sent later');
  await tab.press('Next player');
  // The next pupil cannot be let in without the scoreboard, and is told so.
  expect(tab.texts('[role=alert]')[0]).toContain('cannot be reached');

  device.reconnect();
  await tab.goto('');
  expect(await scores()).toEqual(['Ann 50']);
});

test('after a long outage a result is sent within seconds, with the time when it was played', async () => {
  const { device, tab, scores, sent } = await openRoom();
  device.cutOff(/\/results$/);
  await tab.play();
  await device.wait(9 * MINUTE);
  expect(await scores()).toEqual([]);
  device.reconnect();
  await device.wait(6000);
  expect(await scores()).toEqual(['Ann 50']);
  expect(Math.floor(sent().at(-1).body.age / MINUTE)).toBe(9);
});

test('a tab that is left open asks who is playing, and one that is in use does not', async () => {
  const { device, tab } = await openRoom();
  await tab.start();
  for (const letter of 'comet') {
    await device.sleep(10 * MINUTE);
    await tab.type(letter);
  }
  expect(tab.controls).toContain('Play again');
  await device.sleep(25 * HOUR);
  expect(tab.text).toContain('Is it still Ann?');
});

test('a pupil whom the room has forgotten types their name again, and their waiting game is sent', async () => {
  const { tab, scores, asOwner } = await openRoom();
  const { pupils } = await asOwner('GET', 'pupils');
  expect(await asOwner('DELETE', `pupils/${pupils[0].id}`)).toMatchObject({ status: 204 });

  await tab.play();
  expect(tab.text).toContain('sign in again');
  await tab.press('Next player');
  await tab.press('Yes, I am Ann');
  expect(tab.text).toContain('does not know Ann just now');
  await enter(tab, 'Ann');
  expect(await scores()).toEqual(['Ann 50']);
});

test("renaming the device's own player does not disturb a pupil, and practice is not sent", async () => {
  const { device, tab, scores } = await openRoom();
  const progress = await device.open('progress/#account');
  await progress.fill('Nickname', 'Parent');
  await progress.press('Join');
  await tab.start();
  await progress.fill('Nickname', 'Renamed');
  await progress.press('Rename');
  expect(progress.text).toContain('Renamed.');

  await tab.loseWord();
  expect(tab.text).toContain('You are number 1');
  await tab.play('Practise missed words');
  await tab.reload();
  expect(await scores()).toEqual(['Ann 0']);
});

test('Next player asks first while a game is under way', async () => {
  const { tab } = await openRoom();
  await tab.start();
  await tab.advance();
  await tab.press('Next player');
  expect(tab.texts('dialog')[0]).toContain('Ann has not finished');
  await tab.press('Cancel');
  expect(tab.controls).toContain('Carry on');
  await tab.press('Next player');
  await tab.press('Next player');
  expect(tab.names('input')).toEqual(['Who is playing?']);
});

test('Next player in a second tab sends a running game to the door, and the next game is sent once', async () => {
  const { device, tab, sent } = await openRoom();
  await tab.start();
  const other = await device.open(tab.url.href);
  await other.press('Yes, I am Ann');
  expect(other.controls).toContain('Carry on');
  await other.press('Next player');
  await other.press('Next player');
  other.close();

  await enter(tab, 'Bo');
  await tab.play();
  expect(tab.text).toContain('You are number 1');
  expect(sent()).toHaveLength(1);
});
