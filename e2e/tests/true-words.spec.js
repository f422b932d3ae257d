// What a page says of a game is what happened.
import { readFileSync } from 'node:fs';
import { downloadFrom, openMaker, output } from '../support/maker.js';
import { Player } from '../support/player.js';
import { kept } from '../support/progress.js';
import { expect, test } from '../support/test.js';

const shareButton = (page) => page.getByRole('button', { name: /^Share/ });

async function challengeLink(page) {
  await shareButton(page).click();
  return /http\S+/.exec(await output(page, 'Challenge').inputValue())[0];
}

test('a challenge that comes back to its sender is set against the game that they sent', async ({
  open,
  page,
}) => {
  const player = await open('spaceman');
  await player.start();
  await player.loseWord();
  await page.goto(await challengeLink(page));
  await expect(page.getByText('First tries: you 0, your friend 0.')).toBeVisible();
  await player.start();
  await player.finish();
  await expect(page.getByText('First tries: you 0, your friend 0.')).toBeVisible();
});

test('a past daily shares its first try, however it goes in later practice', async ({ open, page }) => {
  const player = await open('spaceman', '#practice=2026-03-01');
  await player.start();
  await player.loseEveryWord();
  await player.start('Play again');
  await player.finish();
  await shareButton(page).click();
  await expect(output(page, 'Challenge')).toHaveValue(/💥💥💥 0 points/);
});

test('missed words are practice: they are not shared, and are filed as what they are', async ({
  open,
  page,
  site,
}) => {
  const player = await open('spaceman');
  await player.set({ task: 'spell' });
  await player.start();
  const word = await player.word();
  for (const attempt of ['zzz', word]) await player.submit(attempt);
  await expect(shareButton(page)).toBeVisible();
  await player.start('Practise missed words');
  await player.submit(word);
  await expect(player.button('Play again')).toBeVisible();
  await expect(shareButton(page)).toHaveCount(0);
  await kept(page, 2);
  await page.goto(`${site.url}progress/`);
  await expect(page.getByLabel('Mode').locator(':checked')).toHaveText(/^Missed words/);
  await expect(page.getByText(/\(practice\)/)).toBeVisible();
});

test('each mode has its own run of wins, and a quit ends it', async ({ open }) => {
  const player = await open('spaceman');
  const run = player.element.locator('.stage').getByText(/words in a row/);
  async function win(length) {
    await player.element.evaluate((element, given) => element.choose({ length: given }), length);
    await player.element.evaluate((element) => element.start());
    await player.winWord();
    await expect(player.button('Play again')).toBeVisible();
  }
  await win(5);
  await win(6);
  await expect(run).toHaveCount(0);
  await win(5);
  await expect(run).toHaveText(/2 words/);
  await player.start('Play again');
  await player.advance();
  await player.quit();
  await win(5);
  await expect(run).toHaveCount(0);
});

test('someone who types on through time-up does not skip the ending', async ({ host, page }) => {
  await page.clock.install();
  const player = await host.show('<wordfinder-game minutes="3"></wordfinder-game>', ['wordfinder']);
  await player.start();
  await page.clock.fastForward(181_000);
  await expect(player.button('Play again')).toBeVisible();
  await page.keyboard.type('stream', { delay: 250 });
  await page.keyboard.press('Enter');
  expect((await player.view()).phase).toBe('over');
});

test('PatternLight’s help spends no reshow unannounced, and its tutorial ends on the start screen', async ({
  open,
  page,
}) => {
  const player = await open('patternlight');
  await player.start();
  await player.hear();
  const { reshowsLeft } = await player.view();
  await player.button('How to play').click();
  await player.button('Close').click();
  await expect(player.element.locator('[part=window]')).toContainText(/reshow/i);
  expect((await player.view()).reshowsLeft).toBe(reshowsLeft);

  await player.button('Resume').click();
  await player.finish();
  await expect(shareButton(page)).toBeVisible();
  await player.start('Tutorial');
  await player.climb(2);
  await expect(player.button('Start')).toBeVisible();
  await expect(shareButton(page)).toHaveCount(0);
});

test('an iframe does not report the practice of missed words as a result', async ({ host, page, site }) => {
  await host.show(
    `<iframe width="400" height="600" src="${site.url}embed/?game=spaceman&words=moon&parent=${host.url}"></iframe>`,
    [],
  );
  await page.evaluate(() =>
    addEventListener('message', ({ data }) => (window.scores ??= []).push(data.outcome.score)),
  );
  const player = new Player(page, 'spaceman', page.frameLocator('iframe'));
  await player.start();
  await player.loseWord();
  await player.start('Practise missed words');
  await player.finish();
  await player.start('Play again');
  await player.loseWord();
  await expect.poll(() => page.evaluate(() => window.scores)).toEqual([0, 0]);
});

test('the playground keeps the site’s address, and a download keeps its language', async ({
  page,
  site,
}, testInfo) => {
  await openMaker(page, site.url, 'patternlight', {});
  await page.getByRole('button', { name: 'On a website' }).click();
  await page.getByLabel('Language of the buttons').selectOption('Deutsch');
  await page.getByLabel('Your site’s address').fill('school.example');
  await page.reload();
  await expect(page.getByLabel('Your site’s address')).toHaveValue('school.example');
  await expect(output(page, 'React')).toHaveValue(/if \(!detail\.isPractice\)/);
  expect(readFileSync(await downloadFrom(page, /an HTML file/, testInfo.outputDir), 'utf8')).toContain(
    '<html lang="de">',
  );
});

for (const [path, message] of [
  ['embed/', 'This address names no game'],
  ['spaceman/#daily=2026-02-30', 'no such date as “2026-02-30”'],
  ['wordfinder/#practice=2026-13-01', 'no such date'],
  ['daily/#day=2026-02-30', 'no such date'],
]) {
  test(`${path} says what is wrong`, async ({ page, site }) => {
    await page.goto(site.url + path);
    await expect(page.getByRole('alert')).toContainText(message);
  });
}
