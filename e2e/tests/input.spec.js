import { loadLexicon } from '@orbit-arcade/words';
import { GAMES } from '../support/player.js';
import { expect, test } from '../support/test.js';

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab never reached it.');
}

async function startByKeyboard({ page, button }) {
  await expect(button('Start')).toBeVisible();
  await tabTo(page, button('Start'));
  await page.keyboard.press('Enter');
  await expect(button('Quit')).toBeVisible();
}

test('Spaceman is played by keyboard and announcements alone', async ({ open, page }) => {
  const player = await open('spaceman');
  await player.set({ words: 'moon' });
  await startByKeyboard(player);
  await expect(player.said()).toHaveText('4 letters. blank, blank, blank, blank. 5 wrong guesses left.');
  const script = {
    o: 'Yes! blank, o, o, blank.',
    x: 'No X. 4 wrong guesses left.',
    X: 'You have tried that letter.',
    '?': /blank, o, o, blank\. Wrong letters: X\./,
  };
  for (const [key, said] of Object.entries(script)) {
    await page.keyboard.press(key);
    await expect(player.said()).toHaveText(said);
  }
  await tabTo(page, player.button('M'));
  await page.keyboard.press('Space');
  await expect(player.button('M, right')).toBeFocused();
  await expect(player.button('X, wrong')).toBeVisible();
  await page.keyboard.press('n');
  await expect(player.said()).toHaveText(/^Lift-off! The word was moon\. Score 40\./);
  await expect(player.button('Play again')).toBeFocused();
});

test('Wordfinder is played by keyboard and announcements alone', async ({ open, page }) => {
  const player = await open('wordfinder');
  await startByKeyboard(player);
  const rack = (await player.said().textContent()).replace('Your letters', '').replace(/\W/g, '');
  const [word] = (await loadLexicon()).solve(rack, 'common');
  await page.keyboard.type(word);
  await page.keyboard.press('Backspace');
  await player.submit(word.at(-1));
  await page.keyboard.press('?');
  await expect(player.said()).toContainText(`1 of 10 found, ${word}. Score ${word.length}.`);
  await page.clock.fastForward(300_000);
  await expect(player.said()).toHaveText(/^Time is up! Score \d+, from 1 word.* New best!/);
  await expect(player.button('Play again')).toBeFocused();
});

test('PatternLight is played by keyboard and announcements alone', async ({ open }) => {
  const player = await open('patternlight');
  await startByKeyboard(player);
  await player.climb(3);
  await player.finish();
  await expect(player.said()).toHaveText(/^Well done! You reached level 4\. Light 1 was/);
  await expect(player.button('Play again')).toBeFocused();
});

test('a closed window gives focus back, and lets a running game go on', async ({ open, page }) => {
  const player = await open('spaceman');
  await player.button('Settings').press('Enter');
  await expect(player.element.getByRole('dialog').locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(player.button('Settings')).toBeFocused();
  await player.start();
  await player.button('How to play').press('Enter');
  await page.keyboard.type('e');
  await page.keyboard.press('Escape');
  await expect(player.element.getByRole('textbox')).toBeFocused();
  expect((await player.recording()).moves).toEqual([]);
});

test('a dead key and a composing keyboard land each letter once, and a shortcut is never a guess', async ({
  open,
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  async function compose(...drafts) {
    for (const text of drafts.slice(0, -1))
      await session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    await session.send('Input.insertText', { text: drafts.at(-1) });
  }
  const spaceman = await open('spaceman');
  await spaceman.set({ words: 'fenêtres' });
  await spaceman.start();
  await page.keyboard.press('Control+b');
  await page.keyboard.press('Meta+b');
  await compose('ˆ', 'ê');
  await compose('t', 'tr', 'tr');
  await expect(spaceman.said()).toHaveText(/^Yes!/);
  expect((await spaceman.recording()).moves.map(([, { letter }]) => letter)).toEqual(['ê', 't', 'r']);

  const wordfinder = await open('wordfinder');
  await wordfinder.start();
  const [a, b, c] = (await wordfinder.view()).rack;
  await compose(a, a + b, a, a + c, a + c);
  await expect(wordfinder.element.getByRole('group', { name: 'Your word' })).toHaveText(
    new RegExp(`^\\s*${a}\\s*${c}\\s*$`, 'i'),
  );
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  // A scripted double tap never zooms, whatever the page allows, so this reads what the browser goes by.
  for (const game of GAMES) {
    test(`no control of ${game} zooms on a double tap, and pinch zoom is allowed`, async ({ open, page }) => {
      const player = await open(game);
      await player.start();
      const actions = await page
        .getByRole('button')
        .evaluateAll((buttons) => buttons.map((button) => getComputedStyle(button).touchAction));
      expect(actions.length).toBeGreaterThan(8);
      expect(new Set(actions)).toEqual(new Set(['manipulation']));
      await expect(page.locator('meta[name=viewport]')).toHaveAttribute(
        'content',
        'width=device-width, initial-scale=1',
      );
    });
  }
});

test('sound is off until asked for, and can be switched mid-game', async ({ open, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.tones++;
      start.apply(this, when);
    };
  });
  const player = await open('patternlight');
  await player.start();
  await player.climb(1);
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await player.button('Sound').click();
  await player.climb(1);
  expect(await page.evaluate(() => window.tones)).toBeGreaterThan(0);
});

test('with an audio context that never resumes play goes on, and the next tap tries again', async ({
  open,
  page,
}) => {
  await page.addInitScript(() => {
    window.tries = 0;
    window.AudioContext = class {
      state = 'suspended';
      resume = () => new Promise(() => window.tries++);
    };
  });
  const player = await open('spaceman');
  await player.button('Sound').click();
  await player.start();
  const tries = await page.evaluate(() => window.tries);
  await player.button(/^Hint/).click();
  expect(await page.evaluate(() => window.tries)).toBeGreaterThan(tries);
  await player.finish();
  await expect(player.button('Play again')).toBeVisible();
});

for (const [apis, news] of [
  ['missing', /selected/],
  ['refusing', /selected/],
  ['working', /^Copied/],
]) {
  test(`with share and clipboard ${apis}, "Copied" shows only when true`, async ({ open, page }) => {
    await page.addInitScript((how) => {
      const refuse = () => Promise.reject(new DOMException('', 'NotAllowedError'));
      const clipboard = { refusing: { writeText: refuse }, working: { writeText: async () => undefined } }[
        how
      ];
      Object.defineProperty(navigator, 'clipboard', { value: clipboard });
      if (how === 'refusing') navigator.share = refuse;
    }, apis);
    const player = await open('spaceman');
    await player.start();
    await player.finish();
    await page.getByRole('button', { name: /^Share/ }).click();
    const sheet = page.getByRole('dialog', { name: 'Result' });
    await sheet.getByRole('button', { name: apis === 'refusing' ? 'Share' : 'Copy' }).click();
    await expect(sheet.getByRole('status')).toHaveText(news);
    await expect(sheet.getByRole('textbox')).toHaveValue(/#challenge=/);
  });
}
