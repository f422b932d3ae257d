import { expect, test } from 'vitest';
import { openArcade } from '../../../../../server/test/arcade.js';
import { createDevice, DAY, MINUTE } from '../../../../test/device/device.js';

const NAME = '<i>Us</i> & co';

async function family() {
  const arcade = await openArcade('sqlite');
  const mum = await createDevice({ arcade }).open('daily/');
  await mum.press('Make a club');
  await mum.fill('The club’s name', NAME);
  await mum.fill('Your nickname', 'Mum');
  await mum.press('Make a club');
  const link = mum.field('Whoever has this link can join').value;
  const sam = await createDevice({ arcade }).open(link);
  await sam.fill('Your nickname', '<b>Sam');
  await sam.press('Join the club');
  return { mum, sam, link };
}

async function playSpaceman(tab, finish) {
  const club = tab.url.href;
  await tab.press('Play: Spaceman');
  await tab.start();
  await finish();
  await tab.goto(club);
}

test('a family sees each other’s dailies once they have played their own, and a name opens the replay', async () => {
  const { mum, sam } = await family();
  const rows = (tab) => tab.texts('[aria-label=Spaceman] li');
  await playSpaceman(mum, () => mum.finish());
  await sam.device.wait(MINUTE);
  expect([sam.texts('club-page h2'), rows(sam), sam.has('Watch replay: Mum')]).toEqual([
    [NAME],
    ['Mum Played', '<b>Sam Not played yet'],
    false,
  ]);
  await playSpaceman(sam, () => sam.loseEveryWord());
  expect([rows(sam), sam.texts('club-page tbody tr')]).toEqual([
    ['Mum 150 points', '<b>Sam 0 points'],
    ['Mum 1 1', '<b>Sam 0 1'],
  ]);
  await sam.device.sleep(DAY);
  expect(rows(sam)).toEqual(['Mum Not played yet', '<b>Sam Not played yet']);
  await sam.press('The day before');
  await sam.press('Watch replay: Mum');
  expect(sam.texts('.caption')[0]).toMatch(/Mum.*150/);
});

test('a member who opens the link again goes straight in, and one who is removed is told so', async () => {
  const { mum, sam, link } = await family();
  await sam.goto(link);
  expect([sam.texts('club-page h2'), sam.has('Change the link')]).toEqual([[NAME], false]);
  await mum.reload();
  await mum.press('Members and leaving');
  await mum.press('Remove');
  await mum.press('Remove');
  await sam.device.wait(MINUTE);
  expect(sam.text).toContain('You are not in this club');
  await sam.goto(link);
  await sam.press('Join as <b>Sam');
  expect(sam.text).toContain('You were removed');
});

test('a site with no server offers no club', async () => {
  expect((await createDevice().open('daily/')).text).not.toMatch(/club/i);
});

test('a nickname that the club has is refused, and another can be given there', async () => {
  const { mum, link } = await family();
  const tablet = await createDevice({ arcade: mum.device.arcade }).open(link);
  for (const nickname of ['mum', 'Mummy']) {
    await tablet.fill('Your nickname', nickname);
    await tablet.press('Join the club');
    expect(tablet.text.includes('If that is you, link this device')).toBe(nickname === 'mum');
  }
  expect(tablet.texts('club-page tbody tr')).toContain('Mummy 0 0');
});
