import { expect, test } from '../support/test.js';

test('a word is won by tapping keys, and its score becomes the best', async ({ open }) => {
  const player = await open('spaceman');
  await player.button('Difficulty: Medium').click();
  await player.choose('Difficulty', 'Beginner');
  await player.button('Close').click();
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
