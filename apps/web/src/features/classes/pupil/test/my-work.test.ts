import { expect, test } from 'vitest';
import { openSchool } from '../../../../../../server/test/school.js';
import { createDevice, DAY, MINUTE } from '../../../../../test/device/device.js';

const TASK = /^Look, cover, spell/;

async function openDevice() {
  const school = await openSchool('sqlite', { options: { task: 'spell', words: ['moon'] } });
  const device = createDevice({ arcade: school, at: new Date(school.clock.now) });
  async function typeCode(code) {
    const tab = await device.open('');
    await tab.fill(/code/, code);
    await tab.press('Join');
    return tab;
  }
  return { school, device, typeCode };
}

async function giveCard(tab, card) {
  await tab.fill('The code on your card', card);
  await tab.press('Play');
}

test('a card that is typed leads to the pupil’s work, through a game and back, with no question', async () => {
  const { school, typeCode } = await openDevice();
  const card = school.cards.Ann.toLowerCase();
  const tab = await typeCode(` ${card.slice(0, 5)} - ${card.slice(5)}`);
  expect(tab.texts('my-work h1')).toEqual(['Hello, Ann']);
  await tab.press(TASK);
  expect(tab.url.hash).toBe(`#room=${school.room}`);
  await tab.play();
  await tab.press('My work');
  expect([tab.texts('.how-far'), tab.url.hash]).toEqual([['✓ 1 of 1'], `#class=${school.id}`]);
});

test('a scanned card leaves the address, and on a shared tablet it takes the card to come back', async () => {
  const { school, device } = await openDevice();
  const tab = await device.open(`class/#card=${school.cards.Ann}`);
  expect([tab.url.href, JSON.stringify(device.storage)].join()).not.toContain(school.cards.Ann);
  await tab.reload();
  expect(tab.text).toContain('Hello, Ann');
  await device.sleep(16 * MINUTE);
  expect([tab.text.includes('Ann'), tab.has('The code on your card')]).toEqual([false, true]);
  await giveCard(tab, school.cards.Bo);
  expect(tab.text).toContain('Hello, Bo');
});

test('the class’s code, typed just after another pupil played, asks who it is', async () => {
  const { school, typeCode } = await openDevice();
  await typeCode(school.cards.Ann);
  expect((await typeCode(school.code)).text).toContain('Is it still Ann?');
});

test('a device that is asked to remember a pupil lets them play next day with no network, and sends it later', async () => {
  const { school, device, typeCode } = await openDevice();
  const first = await typeCode(school.cards.Ann);
  await first.press(/Remember me/);
  first.close();
  device.cutOff();
  await device.sleep(DAY);
  const tab = await device.open('');
  await tab.press('My work');
  await tab.press(TASK);
  await tab.play();
  await tab.press('My work');
  expect([tab.texts('.how-far'), await school.games()]).toEqual([['✓ Done'], []]);
  await tab.comeOnline();
  expect([tab.texts('.how-far'), (await school.report())[0]]).toEqual([
    ['✓ 1 of 1'],
    'Ann | moon known moon',
  ]);
});

test('with no network, the last pupil’s card lets them in again, and no other does', async () => {
  const { school, device, typeCode } = await openDevice();
  const tab = await typeCode(school.cards.Ann);
  device.cutOff();
  await device.sleep(DAY);
  await giveCard(tab, school.cards.Bo);
  expect(tab.text).toContain('cannot be reached');
  await giveCard(tab, school.cards.Ann);
  expect(tab.has(TASK)).toBe(true);
});

test('a game that waits while its pupil’s card is replaced is sent under the new card', async () => {
  const { school, device, typeCode } = await openDevice();
  const tab = await typeCode(school.cards.Ann);
  await tab.press(TASK);
  device.cutOff();
  await tab.play();
  tab.close();
  const { card } = await school.asOwner('POST', `/pupils/${school.ids.Ann}/card`);
  device.reconnect();
  await typeCode(card);
  expect((await school.report())[0]).toBe('Ann | moon known moon');
});

test('names are offered while the door is open, and Next player leaves nothing of a pupil', async () => {
  const { school, device, typeCode } = await openDevice();
  const tab = await typeCode(school.code);
  expect(tab.has('Cy')).toBe(false);
  await school.asOwner('POST', '/door');
  await device.wait(4000);
  await tab.press('Cy');
  await tab.press(TASK);
  await tab.play();
  await tab.press('Next player');
  expect([tab.url.pathname, tab.has('Bo')]).toEqual(['/class/', true]);
  expect(JSON.stringify(device.storage)).not.toMatch(/Cy|moon/);
});

test('a child with no card types a name, unless the link is closed', async () => {
  const { school, device, typeCode } = await openDevice();
  const tab = await typeCode(school.code);
  await tab.press('I have no card');
  await tab.fill('Who is playing?', 'Dee');
  await tab.press('Play');
  expect([tab.has(TASK), await school.names()]).toEqual([true, ['Ann', 'Bo', 'Cy', 'Dee?']]);
  await tab.press('Next player');
  await school.asOwner('PATCH', '', { isLinkClosed: true });
  await device.wait(4000);
  expect(tab.has('I have no card')).toBe(false);
});

test('words that are done offline on a list that is then corrected still reach the report', async () => {
  const school = await openSchool('sqlite', { options: { task: 'spell', words: ['mone', 'stra'] } });
  const device = createDevice({ arcade: school, at: new Date(school.clock.now) });
  const tab = await device.open(`class/#card=${school.cards.Ann}`);
  await tab.press(TASK);
  device.cutOff();
  await tab.start();
  const right = { mone: 'moon', stra: 'star' };
  const typo = await tab.word();
  for (const text of [right[typo], typo]) await tab.spell(text);
  await school.call(`POST /rooms/${school.room}/corrections`, school.key, {
    word: typo,
    entry: { word: right[typo] },
  });
  await tab.comeOnline();
  expect((await school.report())[0]).toBe(`Ann | ${right[typo]} known ${right[typo]}`);
});

test('work that waits through Next player and a replaced card is sent once its pupil signs in again', async () => {
  const { school, device, typeCode } = await openDevice();
  const tab = await typeCode(school.cards.Ann);
  await tab.press(TASK);
  device.cutOff();
  await tab.play();
  await tab.start('Play again');
  await tab.spell('mun');
  await tab.press('Next player');
  await tab.press('Next player');
  const { card } = await school.asOwner('POST', `/pupils/${school.ids.Ann}/card`);
  device.reconnect();
  await typeCode(school.cards.Bo);
  expect(await school.games()).toEqual([]);
  await typeCode(card);
  expect((await school.games(`?pupil=${school.ids.Ann}`)).map(({ score }) => `${score}`).sort()).toEqual([
    '50',
    'null',
  ]);
});

test('the same words in another week are another game', async () => {
  const { school, device, typeCode } = await openDevice();
  const tab = await typeCode(school.cards.Ann);
  await tab.press(TASK);
  await tab.start();
  await tab.spell('mun');
  await school.setWork({ title: 'Again', options: { task: 'spell', words: ['moon'] } });
  await tab.back();
  await device.wait(20_000);
  await tab.press(/Again/);
  expect([tab.has('Start'), tab.has('Carry on')]).toEqual([true, false]);
});

test('a class that has been deleted offers no work', async () => {
  const { school, typeCode } = await openDevice();
  const tab = await typeCode(school.cards.Ann);
  await school.asOwner('DELETE');
  await tab.reload();
  expect([tab.has(TASK), tab.text]).toEqual([false, expect.stringContaining('not here any more')]);
});
