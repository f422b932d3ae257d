import { readFileSync } from 'node:fs';
import { friendsGame, kept, pack, played } from '../support/progress.js';
import { ROOT } from '../support/servers.js';
import { expect, holdClock, test } from '../support/test.js';

const ownGame = (options) => `#own=${pack({ title: '', options })}`;

for (const [game, fragment, control, setting] of [
  ['spaceman', ownGame({ words: ['comet'] }), 'Print', ['Time for each word', '30 s']],
  ['wordfinder', '', 'Missed words', ['Letters', '8']],
  ['patternlight', '', 'Play again', ['Pace', 'Calm']],
]) {
  test(`${game}: an ending stays through a reload, a change of settings, and its replay and Back`, async ({
    open,
    page,
  }) => {
    let endings = 0;
    await page.exposeFunction('noteEnding', () => endings++);
    await page.addInitScript(() => addEventListener('game-end', () => window.noteEnding()));
    const player = await open(game, fragment);
    await player.start();
    await player.finish();
    const ending = await player.view();
    await kept(page, 1);
    const isStillThere = async () => {
      await expect(player.button(control)).toBeVisible();
      expect(await player.view()).toEqual(ending);
    };

    await page.reload();
    await isStillThere();
    await player.button('Settings').click();
    await player.choose(...setting);
    await player.button('Close').click();
    await isStillThere();
    await page.getByRole('button', { name: 'Watch' }).click();
    await expect(page.getByRole('slider')).toBeVisible();
    await page.goBack();
    await isStillThere();
    expect(endings).toBe(1);
  });
}

test("a reload keeps Wordfinder's tiles where they were, and its shuffle", async ({ open, page }) => {
  const player = await open('wordfinder');
  await player.start();
  await player.button('Shuffle').click();
  await page.keyboard.type((await player.view()).rack.slice(0, 3).join(''));
  await player.element.getByRole('button', { name: 'Holder 2,' }).click();
  const table = () =>
    player.element
      .getByRole('group', { name: /^(Rack|Holders)$/ })
      .getByRole('button')
      .allInnerTexts();
  const before = await table();
  await page.reload();
  await player.button('Resume').click();
  await expect.poll(table).toEqual(before);
  expect(before.slice(0, 7).filter(Boolean)).toHaveLength(2);
});

test('"Practise missed words" sets no best, even after a reload', async ({ open, page }) => {
  const player = await open('spaceman', ownGame({ words: ['comet'] }));
  await player.start();
  await player.loseWord();
  await player.start('Practise missed words');
  await page.reload();
  await player.button('Resume').click();
  const heard = await player.listen();
  await player.finish();
  await expect(player.element.getByText(/best/i)).toHaveCount(0);
  expect(await heard('notice')).toEqual([]);
});

test('of watch() and start(), the last call wins', async ({ host }) => {
  const player = await host.show('<spaceman-game></spaceman-game>');
  const seeds = await player.element.evaluate(
    async (game, recording) => {
      await Promise.all([game.watch(recording), game.watch(null)]);
      const afterBoth = game.recording;
      await game.watch(recording);
      const watched = game.recording.seed;
      await game.start();
      return [afterBoth, watched, game.recording.seed];
    },
    await friendsGame({}, 'watched', 0),
  );
  expect(seeds).toEqual([null, 'watched', '1-1-1']);
});

test('a replay that is scrubbed back shows that moment, and stops when a window covers it', async ({
  open,
  page,
}) => {
  const recording = await friendsGame({}, 'a', 2);
  const moves = recording.moves.map(([, action], index) => [(index + 1) * 4000, action]);
  const player = await open('spaceman', `#watch=${pack({ ...recording, moves, elapsed: moves.at(-1)[0] })}`);
  await page.getByRole('button', { name: 'Pause the replay' }).click();
  await holdClock(page);
  await page.getByRole('slider').fill('0');
  const play = page.getByRole('button', { name: 'Play the replay' });
  await play.click();
  await page.clock.runFor(4500);
  await expect(player.element.getByText(/^No [A-Z]\.$/)).toBeVisible();

  for (const [cover, uncover] of [
    [player.button('How to play'), () => play.click()],
    [page.getByRole('button', { name: 'Menu' }), () => page.keyboard.press('Escape')],
  ]) {
    await cover.click();
    const view = await player.view();
    await page.clock.runFor(20_000);
    expect(await player.view()).toEqual(view);
    await uncover();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }

  await page.getByRole('slider').fill('0');
  await expect(player.element.getByText('Pick a letter.')).toBeVisible();
  await expect(player.element.getByText(/^Best/)).toHaveCount(0);
});

test('with the quota full, Progress still has every game, and says what was removed', async ({
  context,
  open,
  page,
  site,
}) => {
  await page.goto(`${site.url}progress/`);
  await page.getByLabel('Import').setInputFiles(`${ROOT}/apps/web/test/samples/export-1.json`);
  await expect(played(page, 'PatternLight')).toHaveText('6');
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
  // Chromium asks about the quota only when it has used up what it was last granted.
  await page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('orbit-arcade'));
    for (let size = 2 ** 24; size >= 1;) {
      const transaction = database.transaction('aside', 'readwrite');
      transaction.objectStore('aside').add(new Uint8Array(size).map(() => Math.random() * 256));
      await new Promise((done) => {
        transaction.oncomplete = done;
        transaction.onabort = () => done((size >>= 1));
      });
    }
    database.close();
  });

  const player = await open('spaceman');
  await player.start();
  await player.finish();
  await expect(page.locator('.swal2-toast')).toContainText(/space/i);
  await page.goto(`${site.url}progress/`);
  await expect(played(page, 'PatternLight')).toHaveText('6');
  await expect(played(page, 'Spaceman')).toHaveText('2');
  await expect(page.getByText(/Replays removed to make space: \d+\. Their scores are kept/)).toBeVisible();
  await expect(
    page.getByRole('region', { name: 'PatternLight' }).getByRole('link', { name: /^Watch/ }),
  ).toHaveCount(0);
});

test('a long import shows its progress', async ({ page, site }) => {
  const backup = JSON.parse(readFileSync(`${ROOT}/apps/web/test/samples/export-1.json`));
  const game = backup.games.find(({ game }) => game === 'patternlight');
  const games = Array.from({ length: 5000 }, (_, index) => ({ ...game, id: `game${index}` }));
  await page.goto(`${site.url}progress/`);
  const shown = await page.evaluateHandle(() => {
    const values = new Set();
    const note = () => values.add(document.querySelector('progress')?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    return values;
  });
  const buffer = Buffer.from(JSON.stringify({ ...backup, games }));
  await page.getByLabel('Import').setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await expect(played(page, 'PatternLight')).toHaveText('5000', { timeout: 60_000 });
  expect(await shown.evaluate((values) => values.size)).toBeGreaterThan(10);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test("closing Spaceman's help does not count as having seen Wordfinder's", async ({ open }) => {
  const spaceman = await open('spaceman');
  await spaceman.button('How to play').click();
  await spaceman.button('Close').click();
  await expect((await open('wordfinder')).element.getByRole('dialog', { name: 'How to play' })).toBeVisible();
});
