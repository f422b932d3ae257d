import { loadLexicon } from '@orbit-arcade/words';
import { expect, holdClock, test } from '../support/test.js';

const tiles = (player) => player.element.getByRole('group', { name: 'Rack' }).getByRole('button');
const holders = (player) => player.element.getByRole('group', { name: 'Holders' });
const stage = (player) => player.element.locator('[part=stage]');
const shortestFirst = (words) => words.toSorted((a, b) => a.length - b.length || a.localeCompare(b));

test.describe('Wordfinder', () => {
  test('shows the way to the next rank, and celebrates a rank, the long word and the tenth word', async ({
    open,
  }) => {
    const player = await open('wordfinder');
    await player.set({ seed: 'a', minutes: 3 });
    await player.start();
    await expect(stage(player).getByText('9 points to Pilot')).toBeVisible();
    const heard = await player.listen();
    const all = shortestFirst(await player.rackWords());
    const longWord = (await loadLexicon())
      .solve((await player.view()).rack.join(''))
      .find(({ length }) => length === 7);
    const words = [...all.slice(0, 8), longWord, all[8]];
    for (const word of words) await player.submit(word);
    const verdicts = (await heard('notice')).map(({ detail }) => detail.title);
    expect([verdicts[2], verdicts[8], verdicts[9]]).toEqual([
      'New rank: Pilot! +4',
      'Every tile! +7',
      expect.stringMatching(/^Ten words!/),
    ]);

    await expect(stage(player).getByText('10 of 10 found')).toBeVisible();
    await player.page.keyboard.type((await player.view()).rack[0]);
    await expect(stage(player).getByText('0 of 10 found', { exact: true })).toBeVisible();
    await player.finish();
    await expect(stage(player).getByText('You reached Navigator.')).toBeVisible();
    await expect(player.element.getByRole('img', { name: `${longWord}, which you found` })).toBeVisible();
  });

  test("a cleared rack's words leave by themselves", async ({ open, page }) => {
    const player = await open('wordfinder');
    await player.start();
    for (const word of (await player.rackWords()).slice(0, 10)) await player.submit(word);
    await expect(stage(player).getByText('10 of 10 found')).toBeVisible();
    await page.clock.runFor(3000);
    await expect(stage(player).getByText('0 of 10 found', { exact: true })).toBeVisible();
  });

  test('after a game, How to play is of the game that its Start deals', async ({ open }) => {
    const player = await open('wordfinder');
    await player.start();
    await player.finish();
    await player.button('Settings').click();
    await player.choose('Goal', 'Find them all');
    await player.button('Close').click();
    await player.button('How to play').click();
    await expect(player.element.getByText('One rack and no clock.')).toBeVisible();
    await expect(player.element.getByText('Ranks, by the share of slots filled')).toBeVisible();
  });

  test('three tiles tapped running switch one-tap placing on, unless the player has switched it off', async ({
    open,
  }) => {
    const player = await open('wordfinder');
    await player.start();
    const rack = (await player.view()).rack.map((letter) => letter.toUpperCase());
    for (const place of [2, 0, 1, 3]) await tiles(player).nth(place).click();
    await expect(holders(player).getByRole('button')).toHaveText([
      rack[2],
      rack[0],
      rack[1],
      rack[3],
      '',
      '',
      '',
    ]);
    await expect(player.element.locator('[part=notice]')).toContainText('switch it off in Settings');
    await player.button('Take back a letter').dblclick();
    await expect(holders(player).getByRole('button', { name: /empty/ })).toHaveCount(5);

    await player.button('Reset tiles').click();
    await player.button('Settings').click();
    await player.choose('One-tap placing', 'Off');
    await player.button('Close').click();
    for (const place of [0, 1, 2]) await tiles(player).nth(place).click();
    await expect(holders(player).getByRole('button', { name: /empty/ })).toHaveCount(7);
  });

  test('the puzzle takes hints, asks before Finish, and ends by itself when its last slot is filled', async ({
    open,
  }) => {
    const player = await open('wordfinder');
    await player.button('Close').click();
    await player.choose('Goal', 'Find them all');
    await player.start();
    const words = shortestFirst(await player.rackWords());
    await expect(player.element.getByRole('timer')).toHaveCount(0);
    await player.button('Hint').click();
    await expect(
      player.element.getByRole('img', { name: `4 letters, beginning ${words[0][0]}` }),
    ).toBeVisible();
    await player.button('Finish').click();
    await expect(player.element.getByRole('dialog')).toContainText(`${words.length} slots are still empty.`);
    await player.button('Keep playing').click();
    for (const word of words) await player.submit(word);
    await expect(player.element.getByRole('heading', { name: `All ${words.length} words!` })).toBeVisible();
    expect((await player.view()).score).toBe(words.join('').length - 1);
  });

  test('a host that fixes the timer has fixed the goal too, and the puzzle has no timer to choose', async ({
    open,
  }) => {
    const player = await open('wordfinder');
    const groups = () => player.element.getByRole('dialog').locator('legend');
    await player.button('Settings').click();
    await player.choose('Goal', 'Find them all');
    await expect(groups().filter({ hasText: /Goal|Timer/ })).toHaveText(['Goal']);
    await player.set({ minutes: 3 });
    await expect(groups().filter({ hasText: /Goal|Timer|Letters/ })).toHaveText(['Letters']);
  });

  test("a host's text for a right word, the name and Start also covers their special cases", async ({
    host,
  }) => {
    const messages = JSON.stringify({ title: 'Mots', correct: 'Oui {points}', start: 'Jouer' });
    const player = await host.show(
      `<wordfinder-game seed="a" minutes="none" messages='${messages}'></wordfinder-game>`,
      ['wordfinder'],
    );
    await player.button('Close').click();
    await expect(player.element.locator('.logo')).toHaveText('Mots');
    await player.start('Jouer');
    const heard = await player.listen();
    for (const word of shortestFirst(await player.rackWords()).slice(0, 10)) await player.submit(word);
    expect((await heard('notice')).at(-1).detail.title).toMatch(/^Oui \d$/);
    await player.button('Finish').click();
    await player.element.getByRole('dialog').getByRole('button', { name: 'Finish' }).click();
    await expect(player.button('Jouer')).toBeVisible();
  });

  test('the word about one-tap placing outlasts the next verdict', async ({ host }) => {
    const player = await host.show('<wordfinder-game></wordfinder-game>', ['wordfinder']);
    await player.start();
    for (const place of [0, 1, 2]) await tiles(player).nth(place).click();
    await player.button('Check word').click();
    await expect(player.element.locator('[part=notice]')).toHaveText([/One-tap placing is on/, 'Too short']);
  });

  test('a meaning opens in view, however far down its word is', async ({ open, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const player = await open('wordfinder');
    await player.set({ letters: 8, seed: 'a' });
    await player.start();
    await player.finish();
    await player.button('Missed words').click();
    const dialog = player.element.getByRole('dialog');
    await dialog.getByRole('button').last().click();
    await expect(dialog.getByText(/\(\w+\): /)).toBeInViewport({ ratio: 0.98 });
  });
});

test.describe('PatternLight', () => {
  test('shows the way through a turn, says when a reshow is new, and shows which pad was right', async ({
    open,
    page,
  }) => {
    const player = await open('patternlight');
    await holdClock(page);
    await player.start();
    await player.climb(2);
    await page.keyboard.type(String((await player.hear())[0] + 1));
    await expect(player.element.locator('.dots i')).toHaveClass(['done', '', '']);
    await player.button('Reshow: 3 left').click();
    await expect(stage(player).getByText('This is a new sequence.')).toBeVisible();
    const [right] = await player.hear();
    await player.miss();
    const colour = ['Red', 'Gold', 'Green', 'Cyan'][right];
    await expect(stage(player).getByText(`The right pad was ${colour}`)).toBeVisible();
    await expect(player.element.locator('.was-right')).toHaveAccessibleName(new RegExp(`^${colour}`));
    await expect(player.button('Reshow: 2 left')).toBeVisible();
  });

  test('its tutorial cannot be lost, and explains backwards play', async ({ open }) => {
    const player = await open('patternlight');
    await player.set({ order: 'reverse' });
    const heard = await player.listen();
    await player.start('Tutorial');
    for (let miss = 0; miss < 4; miss++) {
      await player.miss();
      await expect(player.element.getByRole('heading', { name: 'Not quite' })).toBeVisible();
      await expect(stage(player).getByText('The right pad was')).toBeVisible();
    }
    await player.hear();
    await expect(stage(player).getByText('the last light first')).toBeVisible();
    expect(await heard()).toEqual([]);
  });

  test('its tutorial waits under a window before it begins again, and speaks of no reshow', async ({
    open,
    page,
  }) => {
    const player = await open('patternlight');
    await player.start('Tutorial');
    await player.hear();
    await player.button('Pause').click();
    await expect(player.button('Resume')).toBeVisible();
    await expect(player.element.getByText(/reshow/)).toHaveCount(0);
    await player.button('Resume').click();
    for (const cover of ['How to play', 'Menu']) {
      await player.finish();
      await player.button(cover).click();
      await page.clock.runFor(10_000);
      expect((await player.view()).phase).toBe('over');
      await page.keyboard.press('Escape');
      await expect.poll(async () => (await player.view()).phase).not.toBe('over');
    }
  });

  test('a game in which nothing was remembered is no new best', async ({ open }) => {
    const player = await open('patternlight');
    const heard = await player.listen();
    await player.start();
    await player.finish();
    await expect(player.element.getByRole('heading', { name: 'Have another go' })).toBeVisible();
    await expect(stage(player).getByText(/best/i)).toHaveCount(0);
    expect(await heard('notice')).toEqual([]);
  });
});

test("Spaceman's headline is of the whole game, and not of its last word", async ({ open }) => {
  const player = await open('spaceman');
  await player.set({ rounds: 3 });
  await player.start();
  for (let word = 0; word < 2; word++) {
    await player.loseWord();
    await player.button('Next word').click();
  }
  await player.winWord();
  await expect(stage(player).getByRole('heading')).toHaveText(['1 of 3 words']);
});
