// What a page says of a game is what happened.
import { readFileSync } from 'node:fs';
import { downloadFrom, openMaker, output, shareBy } from '../support/maker.js';
import { Player } from '../support/player.js';
import { expect, test } from '../support/test.js';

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
  await shareBy(page, 'On a website');
  await page.getByLabel('Language of the buttons').selectOption('Deutsch');
  await page.getByLabel('Your site’s address').fill('school.example');
  await page.reload();
  await expect(page.getByLabel('Your site’s address')).toHaveValue('school.example');
  await expect(output(page, 'React')).toHaveValue(/if \(!detail\.isPractice\)/);
  expect(readFileSync(await downloadFrom(page, /an HTML file/, testInfo.outputDir), 'utf8')).toContain(
    '<html lang="de">',
  );
});

test('an iframe’s address that names no game says so', async ({ page, site }) => {
  await page.goto(`${site.url}embed/`);
  await expect(page.getByRole('alert')).toContainText('This address names no game');
});
