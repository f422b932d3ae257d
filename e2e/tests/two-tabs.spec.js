import { GAMES, Player } from '../support/player.js';
import { kept, played } from '../support/progress.js';
import { deafen, expect, test } from '../support/test.js';

const moves = async (player) => (await player.recording()).moves;

for (const game of GAMES) {
  for (const hears of [true, false]) {
    test(`${game}: a tab that ${hears ? 'heard' : 'missed'} another's progress resumes from that progress`, async ({
      open,
      page,
      secondTab,
    }) => {
      if (!hears) await deafen(page);
      const stale = await open(game);
      await stale.start();
      await stale.advance();
      await stale.button('Pause').click();

      const ahead = await secondTab(game);
      await ahead.button('Resume').click();
      if (game === 'spaceman') await ahead.button('Hint').click();
      else if (game === 'wordfinder') await ahead.submit((await ahead.rackWords())[1]);
      else await ahead.climb(1);
      await ahead.button('Pause').click();
      const newest = await moves(ahead);
      await ahead.page.close();

      if (hears) await expect(stale.element.getByText('last played in another tab')).toBeVisible();
      await stale.button('Resume').click();
      await page.reload();
      await stale.ready();
      expect(newest.length).toBeGreaterThan(1);
      expect((await moves(stale)).slice(0, newest.length)).toEqual(newest);
    });
  }
}

for (const fragment of ['', '#daily']) {
  test(`Start, left showing at spaceman/${fragment}, resumes the game that another tab began`, async ({
    open,
    page,
    secondTab,
    site,
  }) => {
    await deafen(page);
    const waiting = await open('spaceman', fragment);
    const other = await secondTab('spaceman');
    await other.start();
    await other.button('Hint').click();
    await waiting.start();
    expect(await moves(waiting)).toEqual(await moves(other));
    await expect(other.button('Resume')).toBeVisible();

    await waiting.finish();
    await kept(page, 1);
    await page.goto(site.url);
    await expect(page.getByText('✓ Done today: 140')).toHaveCount(fragment ? 1 : 0);
  });
}

test('a daily that is lost in one tab cannot be won in another', async ({ open, page, secondTab, site }) => {
  await deafen(page);
  const stale = await open('spaceman', '#daily');
  await stale.start();
  await stale.button('Pause').click();
  const loser = await secondTab('spaceman');
  await loser.button('Resume').click();
  await loser.loseEveryWord();
  await kept(loser.page, 1);

  const heard = await stale.listen(['start', 'end', 'sync', 'pause']);
  await stale.button('Resume').click();
  await expect(stale.button('Play again')).toBeVisible();
  await expect(page.getByText('Daily done!')).toBeVisible();
  expect(await heard()).toEqual([{ name: 'sync', detail: null }]);
  await page.goto(`${site.url}progress/`);
  await expect(played(page, 'Spaceman')).toHaveText('1');
  await expect(page.getByRole('table', { name: 'Bests' })).toHaveCount(0);
});

test('Progress shows a game that is finished in another tab', async ({ page, secondTab, site }) => {
  await page.goto(`${site.url}progress/`);
  await expect(page.getByRole('region', { name: 'Spaceman' })).toContainText('No games yet.');
  const player = await secondTab('spaceman', `${site.url}spaceman/`);
  await player.start();
  await player.finish();
  await expect(played(page, 'Spaceman')).toHaveText('1');
  await expect(page.getByRole('table', { name: 'Bests' }).getByRole('cell')).toHaveText('50');
});

test('a link within the page swaps the game without a reload, and Back brings the first one back', async ({
  open,
  page,
}) => {
  const free = await open('spaceman');
  await free.start();
  await free.advance();
  const view = await free.view();
  await page.evaluate(() => (window.wasNotReloaded = true));
  await free.button('Menu').click();
  await page.getByRole('link', { name: 'Daily puzzle' }).click();
  await expect(page.getByText('first try counts')).toBeVisible();
  await new Player(page, 'spaceman').start();
  await page.goBack();
  await expect(free.button('Resume')).toBeVisible();
  await expect.poll(free.view).toEqual(view);
  expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);
});

test("a daily that another tab began is found again by this tab's reload after midnight", async ({
  open,
  page,
  secondTab,
}) => {
  await page.clock.setSystemTime(new Date(2027, 2, 13, 23, 50));
  const player = await open('spaceman', '#daily');
  const other = await secondTab('spaceman');
  await other.start();
  await player.button('Resume').click();
  await page.clock.fastForward('20:00');
  await page.reload();
  await expect(player.button('Resume')).toBeVisible();
});

test('with storage blocked, a daily outlasts a link within the page and Back', async ({ open, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('') }),
  );
  const player = await open('spaceman');
  await page.getByRole('link', { name: 'Today’s puzzle' }).click();
  await expect(page.getByText('first try counts')).toBeVisible();
  await player.start();
  await player.advance();
  await page.goBack();
  await page.getByRole('link', { name: 'Today’s puzzle' }).click();
  await expect(player.button('Resume')).toBeVisible();
  await expect(page.getByText('Daily ·')).toBeVisible();
});
