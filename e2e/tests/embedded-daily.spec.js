import { loadDaily as patternlight } from '@orbit-arcade/patternlight-core';
import { loadDaily as spaceman } from '@orbit-arcade/spaceman-core';
import { loadDaily as wordfinder } from '@orbit-arcade/wordfinder-core';
import { layoutFaults } from '../support/looks.js';
import { GAMES, Player } from '../support/player.js';
import { expect, expectAccessible, test } from '../support/test.js';

const DAILIES = { spaceman, wordfinder, patternlight };
const DAY = 86_400_000;

// It is the 13th of March there, and still the 12th in Greenwich.
test.use({ timezoneId: 'Pacific/Auckland' });
test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-13T09:00+13:00') });
  await page.addInitScript(() => (navigator.share = async ({ text }) => void (window.shared = text)));
});

const caption = ({ element }) => element.locator('slot[name=caption]');
const streak = ({ element }) => element.locator('.figure', { hasText: 'Days in a row' }).locator('b');

async function press(player, name) {
  await player.page.clock.runFor(1500);
  await player.button(name).click();
}

async function shared(player) {
  await press(player, 'Share');
  return (await player.page.waitForFunction(() => window.shared)).jsonValue();
}

for (const game of GAMES) {
  test(`${game}'s daily is the site's puzzle for the reader's date, and shares the host's page`, async ({
    host,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const player = await host.show(
      `<link rel="canonical" href="https://paper.example/puzzles"><body style="margin:0"><main><h1 style="position:fixed;top:-9em">Puzzles</h1>
        <${game}-game daily seed="mine" style="height:100dvh"></${game}-game></main>`,
      [game],
    );
    await expect(caption(player)).toHaveText('Daily · Mar 13');
    await player.start();
    const { seed, edition, options } = await DAILIES[game]('2027-03-13');
    expect(await player.recording()).toMatchObject({ seed, edition, options });
    await player.finish();
    await expect(streak(player)).toHaveText('1');
    const [headline, ...lines] = (await shared(player)).split('\n');
    expect(headline).toMatch(new RegExp(`^${game} #79 · (Score|Level) \\d+$`, 'i'));
    expect(lines.pop()).toBe('https://paper.example/puzzles');
    expect(lines.join('')).toMatch(/^[^a-z]+$/i);
    await expect.poll(() => player.element.evaluate(layoutFaults)).toEqual([]);
    await expectAccessible(page);
  });
}

test('only the first try counts, through practice and a reload, and the next day adds to the streak', async ({
  host,
  page,
}) => {
  const player = await host.show(
    '<spaceman-game daily share-url="/today"><b slot="title">Rocket</b></spaceman-game>',
  );
  await player.start();
  await player.loseEveryWord();
  const first = await shared(player);
  expect(first).toMatch(new RegExp(`^Rocket #79 · Score 0\\n.*\\n${host.url}today$`, 's'));

  const heard = await player.listen();
  await press(player, 'Practise');
  await expect(caption(player)).toHaveText('Practice · Mar 13');
  await player.finish();
  expect(await heard('end')).toMatchObject([{ detail: { isPractice: true } }]);
  await page.reload();
  expect(await shared(player)).toBe(first);

  await page.clock.fastForward(DAY);
  await expect(caption(player)).toHaveText('Daily · Mar 14');
  await expect(player.element.getByText('Your first try counts. Days in a row: 1.')).toBeVisible();
  await player.start();
  await player.finish();
  await expect(streak(player)).toHaveText('2');
  await page.clock.fastForward(2 * DAY);
  await expect(player.element.getByText('Your first try counts.', { exact: true })).toBeVisible();
});

test('quitting uses the first try up, in every tab, and says so first', async ({ host, page, context }) => {
  const player = await host.show('<spaceman-game daily></spaceman-game>');
  const other = new Player(await context.newPage(), 'spaceman');
  await other.page.goto(host.url);
  await player.start();
  await player.pressQuit();
  await expect(player.element.getByRole('alertdialog')).toContainText('This is your first try.');
  await page.clock.runFor(1500);
  await player.element.getByRole('alertdialog').getByRole('button', { name: 'Quit' }).click();
  await expect(other.element.getByText('You have had your first try.')).toBeVisible();
  await other.start('Practise');
  expect(await other.element.evaluate((game) => game.isPractice)).toBe(true);
});

test("a game that midnight overtakes is finished as its own day's, even after a reload", async ({
  host,
  page,
}) => {
  await page.clock.setSystemTime(new Date('2027-03-13T21:58+13:00'));
  const player = await host.show('<spaceman-game daily></spaceman-game>');
  await player.start();
  await page.clock.fastForward(2 * 3_600_000);
  await player.advance();
  await page.clock.fastForward(300_000);
  await page.reload();
  await press(player, 'Carry on');
  await player.finish();
  await page.clock.fastForward(60_000);
  expect(await shared(player)).toMatch(/^Spaceman #79 /);
  await press(player, 'Today’s puzzle');
  await expect(caption(player)).toHaveText('Daily · Mar 14');
});

test('an edition picks the language of the daily, and a failed load can be tried again', async ({
  host,
  page,
}) => {
  await page.route(/lexicon/, (route) => route.abort());
  const player = await host.show('<wordfinder-game daily edition="es-2"></wordfinder-game>', ['wordfinder']);
  await expect(player.button('Try again')).toBeVisible();
  await page.unroute(/lexicon/);
  await player.button('Try again').click();
  await player.start();
  expect((await player.recording()).seed).toBe('daily:wordfinder-es:2027-03-13');
});

test("an iframe's daily links to the page around it, and shows its text where it may not be sent", async ({
  host,
  page,
  site,
}) => {
  await page.addInitScript(() => delete navigator.share);
  await host.show(
    `<iframe src="${site.url}embed/?game=spaceman&daily&title=Rocket" height="600" width="400" referrerpolicy="no-referrer-when-downgrade"></iframe>`,
    [],
  );
  const player = new Player(page, 'spaceman', page.frameLocator('iframe'));
  await player.start();
  await player.finish();
  await press(player, 'Share');
  await expect(player.element.getByRole('textbox', { name: 'Your result, to copy' })).toHaveValue(
    new RegExp(`^Rocket #79 .*\\n${host.url}$`, 's'),
  );
});

test('an element without daily fetches none of it', async ({ host, page }) => {
  const scripts = [];
  page.on('response', (response) => scripts.push(response.text()));
  const player = await host.show('<spaceman-game daily="off"></spaceman-game>');
  await player.start();
  const fetched = async () => (await Promise.all(scripts)).join('');
  expect(await fetched()).not.toContain('Your first try counts');
  await player.set({ daily: true });
  await expect(caption(player)).toHaveText('Daily · Mar 13');
  expect(await fetched()).toContain('Your first try counts');
});

test('nothing can be started until the day is known, and a first visit is told that its try counts', async ({
  host,
  page,
}) => {
  let send;
  const isSent = new Promise((resolve) => (send = resolve));
  await page.route(/assets\/daily-/, (route) => isSent.then(() => route.continue()));
  const player = await host.show('<wordfinder-game daily></wordfinder-game>', ['wordfinder']);
  await expect(player.element.getByRole('heading', { name: 'Loading…' })).toBeVisible();
  await expect(player.button('Start')).toHaveCount(0);
  send();
  await expect(player.element.getByRole('dialog')).toContainText('Your first try counts.');
});

test("a game that is left running overnight gives way to today's, whose first try is still to come", async ({
  host,
  page,
}) => {
  const player = await host.show('<spaceman-game daily></spaceman-game>');
  await player.start();
  await page.clock.fastForward(DAY);
  await expect(player.element.getByText('Your first try counts. Days in a row: 1.')).toBeVisible();
});
