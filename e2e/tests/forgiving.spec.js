import { linkToRoom } from '../support/class.js';
import { shareBy } from '../support/maker.js';
import { Player } from '../support/player.js';
import { test } from '../support/scoreboard.js';
import { doubleTap, expect, holdClock } from '../support/test.js';

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  for (const rounds of ['streak', 1]) {
    test(`with rounds="${rounds}", no letter that finishes a word passes a second tap on to what appears under it`, async ({
      open,
      page,
    }) => {
      const player = await open('spaceman');
      const heard = await player.listen();
      await holdClock(page);
      const letters = [...'abcdefghijklmnopqrstuvwxyz'];
      for (const letter of letters) {
        await player.set({ words: [letter], rounds });
        await player.element.evaluate((element) => element.start());
        await doubleTap(page, player.button(letter.toUpperCase()));
        expect(await player.view(), letter).toMatchObject({ answer: letter, score: 50 });
        await expect(player.element.getByRole('alertdialog')).toHaveCount(0);
        await page.clock.runFor(1000);
      }
      expect([(await heard('start')).length, (await heard('move')).length]).toEqual([26, 26]);
    });
  }

  test('two slow taps on Quit do not answer its question', async ({ open, page }) => {
    const player = await open('spaceman');
    await player.start();
    await player.advance();
    await holdClock(page);
    await player.button('Pause').tap();
    await player.button('Quit').tap();
    await page.clock.runFor(600);
    await expect(player.element.getByRole('alertdialog')).toBeVisible();
    const { x, y, width, height } = await player.button('Quit').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(player.element.getByRole('alertdialog')).toBeVisible();
    await page.clock.runFor(500);
    await player.button('Quit').tap();
    expect(await player.view()).toBeNull();
  });

  test('quick taps on two neighbouring keys are two guesses', async ({ open, page }) => {
    const player = await open('spaceman');
    await player.element.evaluate((element) => element.start());
    await holdClock(page);
    const [a, b] = [await player.button('A').boundingBox(), await player.button('B').boundingBox()];
    await page.touchscreen.tap(a.x + a.width - 4, a.y + 10);
    await page.touchscreen.tap(b.x + 4, b.y + 10);
    expect((await player.recording()).moves.map(([, { letter }]) => letter)).toEqual(['a', 'b']);
  });

  test('a double tap on Start, Hint or Next word is one action', async ({ open, page }) => {
    const player = await open('spaceman');
    await player.set({ rounds: 5 });
    await holdClock(page);
    for (const name of ['Start', /^Hint/, 'Next word']) {
      if (name === 'Next word') await player.winWord();
      await page.clock.runFor(500);
      const before = (await player.recording())?.moves.length ?? -1;
      await doubleTap(page, player.button(name));
      expect((await player.recording()).moves.length, name).toBe(before + 1);
    }
  });

  test('a double tap on Check word is one verdict, on New letters one rack, and on a tile one pick', async ({
    open,
    page,
  }) => {
    const player = await open('wordfinder');
    await player.start();
    await holdClock(page);
    const heard = await player.listen();
    await page.keyboard.type((await player.rackWords())[0]);
    for (const name of ['Check word', 'New letters']) await doubleTap(page, player.button(name));
    expect((await heard('notice')).map(({ detail }) => detail.kind)).toEqual(['correct']);
    expect((await player.view()).rackCount).toBe(2);
    const tile = player.element.getByRole('group', { name: 'Your letters' }).getByRole('button').first();
    await doubleTap(page, tile);
    await expect(tile).toHaveAttribute('aria-pressed', 'true');
  });

  test('a double tap on Tutorial begins one lesson, and one on a pad is two presses', async ({
    open,
    page,
  }) => {
    const player = await open('patternlight');
    await holdClock(page);
    await doubleTap(page, player.button('Show me how'));
    expect([(await player.view()).phase, await player.recording()]).toEqual(['watching', null]);
    await player.pressQuit();
    await player.start();
    await player.climb(1);
    const [first] = await player.hear();
    await doubleTap(page, player.element.getByRole('group', { name: 'Pads' }).getByRole('button').nth(first));
    expect((await player.recording()).moves).toHaveLength(3);
  });

  test('a double tap on Share opens one window, and leaves it open', async ({ open, page }) => {
    const player = await open('spaceman');
    await player.start();
    await player.finish();
    await holdClock(page);
    await doubleTap(page, page.getByRole('button', { name: /^Share/ }));
    await expect(page.getByRole('textbox', { name: 'Challenge a friend' })).toBeVisible();
    await expect(page.locator('dialog.sheet')).toHaveCount(1);
  });

  test('a double tap on Add these words adds them once', async ({ page, site }) => {
    await page.clock.install();
    await page.goto(`${site.url}make/`);
    await page.getByLabel('Type or paste your words').fill('comet\nmoon');
    await holdClock(page);
    await doubleTap(page, page.getByRole('button', { name: 'Add these words' }));
    await expect(page.getByText('Words added: 2.', { exact: true })).toBeVisible();
  });
});

test('Make a room, Play and Join are busy while they wait, and each asks the server once', async ({
  arcade,
  page,
}) => {
  async function pressImpatiently(name, route) {
    const held = [];
    await page.route(route, (request) => held.push(request));
    const button = page.getByRole('button', { name, exact: true });
    await button.dblclick();
    await expect(button).toHaveAttribute('aria-busy', 'true');
    await page.waitForTimeout(600);
    await button.click();
    await button.press('Enter');
    expect(held, name).toHaveLength(1);
    await held[0].continue();
    await page.unroute(route);
  }

  await page.goto(`${arcade.url}make/`);
  await shareBy(page, 'With a class');
  await pressImpatiently('Make a room', '**/api/v1/rooms');
  await page.goto(await linkToRoom(page));
  await page.getByLabel('Who is playing?').fill('Ann');
  await pressImpatiently('Play', '**/sign-ins');
  await new Player(page, 'spaceman').start();

  await page.goto(`${arcade.url}scoreboard/`);
  await page.getByLabel('Nickname').fill('Ann');
  await pressImpatiently('Join', '**/api/v1/players');
  await expect(page.getByText('You have joined')).toBeVisible();
});

test('Enter for a word, just as time runs out, does not dismiss the ending', async ({ open, page }) => {
  const player = await open('wordfinder');
  await player.start();
  await page.keyboard.type((await player.rackWords())[0]);
  await holdClock(page);
  await page.clock.fastForward(300_000);
  await page.keyboard.press('Enter');
  await page.clock.runFor(500);
  await expect(player.button('Play again')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.clock.runFor(2000);
  expect((await player.view()).phase).toBe('over');
});

test('Enter on a pad, after the last heart, does not start another game', async ({ open, page }) => {
  const player = await open('patternlight');
  await holdClock(page);
  await player.start();
  await player.finish();
  await expect(player.button('Play again')).toBeFocused();
  for (const key of ['Enter', 'Space']) {
    await page.keyboard.press(key);
    await page.clock.runFor(480);
  }
  expect((await player.view()).phase).toBe('over');
  await page.clock.runFor(500);
  await page.keyboard.press('Enter');
  await expect(player.button('Quit')).toBeVisible();
});

test('Enter, pressed twice or held, checks a word once', async ({ open, page }) => {
  const player = await open('wordfinder');
  await player.start();
  await holdClock(page);
  const heard = await player.listen();
  await player.submit((await player.rackWords())[0]);
  await page.keyboard.down('Enter');
  await page.clock.runFor(600);
  await page.keyboard.down('Enter');
  expect((await heard('notice')).map(({ detail }) => detail.kind)).toEqual(['correct']);
});

for (const game of ['spaceman', 'wordfinder', 'patternlight']) {
  test(`on the page of ${game}, Enter starts at once, and Escape pauses after a click on the bar`, async ({
    open,
    page,
  }) => {
    const player = await open(game);
    await expect(player.button('Start')).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(player.button('Quit')).toBeVisible();
    await page.mouse.click(500, 20);
    await page.keyboard.press('Escape');
    await player.button('Carry on').click();
    await page.getByRole('button', { name: 'Menu' }).focus();
    await page.keyboard.press('Escape');
    await expect(player.button('Carry on')).toBeVisible();
  });
}
