import { expect, holdClock, test } from '../support/test.js';

test('a word is won by tapping keys, and its score becomes the best', async ({ open }) => {
  const player = await open('spaceman');
  await player.choose('Difficulty', 'Beginner');
  await player.start();
  await expect(player.element.locator('[part=stage]').getByText('Clue: ')).toBeVisible();
  const { pattern } = await player.view();
  const hidden = [...new Set(await player.word())].filter((letter) => !pattern.includes(letter));
  await player.button(hidden[0].toUpperCase()).click();
  await expect(player.element.getByText('Yes!', { exact: true })).toBeVisible();
  for (const letter of hidden.slice(1)) await player.button(letter.toUpperCase()).click();
  await expect(player.element.getByRole('heading', { name: 'Lift-off!' })).toBeVisible();
  await player.start('Play again');
  await expect(player.element.getByText('Best 50')).toBeVisible();
});

test('five misses lose, the input goes, and the word and its meaning show', async ({ open, page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const player = await open('spaceman');
  await player.set({ seed: 'a' });
  await player.start();
  const word = await player.word();
  await player.loseWord();
  await expect(player.element.getByRole('heading', { name: 'Not this time' })).toBeVisible();
  await expect(player.element.getByRole('img', { name: word })).toBeVisible();
  await expect(player.element.getByRole('textbox')).toHaveCount(0);
  expect(requests.filter((url) => /meanings|lexicon/.test(url))).toEqual([]);
  await player.button('Meaning').click();
  await expect(player.said()).toHaveText(new RegExp(`^${word} \\(\\w+\\): .+`));
});

test('freezing the page for 6 s moves the clock 6 s, and running out loses the word', async ({
  open,
  page,
}) => {
  const player = await open('spaceman');
  await player.button('Settings').click();
  await player.choose('Time for each word', '30 s');
  await player.button('Close').click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.start();
  await page.clock.fastForward(6000);
  await expect(player.element.getByRole('timer')).toHaveText(/0:24/);
  await page.clock.runFor(24_000);
  await expect(player.said()).toHaveText(/^Time is up\. Kaboom!/);
});

test('a hint costs a guess, and a streak ends at the first lost word', async ({ open }) => {
  const player = await open('spaceman');
  await player.set({ rounds: 'streak' });
  await player.start();
  await player.button('Hint').click();
  await expect(player.element.getByText('4 wrong guesses left', { exact: true })).toBeVisible();
  await player.winWord();
  await player.button('Next word').press('Enter');
  await player.loseWord();
  await expect(player.element.getByRole('heading', { name: '1 word in a row' })).toBeVisible();
  await expect(player.element.getByRole('button', { name: /: (Won|Missed)$/ })).toHaveText([/✓/, /✗/]);
  expect(await player.view()).toMatchObject({ phase: 'over', score: 40 });
});

test('the word is in neither the shadow DOM nor any event before the end', async ({ open, page }) => {
  const player = await open('spaceman');
  await player.set({ words: [{ word: 'quasar', clue: 'A quasar is bright' }] });
  const heard = await player.listen();
  await player.start();
  await page.keyboard.type('quzas');
  const shown = await player.element.evaluate(
    ({ shadowRoot, view }) => shadowRoot.innerHTML + shadowRoot.textContent + JSON.stringify(view),
  );
  expect(await heard('move')).toHaveLength(5);
  expect(shown + JSON.stringify(await heard())).not.toMatch(/quasar/i);
});

test('a hit moves the launch along and a miss lights a part, even while timers stand still', async ({
  open,
  page,
}) => {
  const player = await open('spaceman');
  await player.set({ words: ['comet'] });
  await player.start();
  await holdClock(page);
  await page.keyboard.type('coz');
  await expect(player.element.locator('.lamp.on')).toHaveCount(2);
  await expect(player.element.locator('.warning')).toHaveCount(1);
});
