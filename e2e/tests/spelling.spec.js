import { layoutFaults } from '../support/looks.js';
import { doubleTap, expect, expectAccessible, test } from '../support/test.js';
import { giveVoices } from '../support/voices.js';

const tag = (attributes) =>
  `<main><h1>Spelling</h1><spaceman-game task="spell" ${attributes}></spaceman-game></main>`;
const field = (player) => player.element.getByRole('textbox', { name: 'Your spelling' });
const shownWord = (player) => player.element.locator('[part=word]');

test('by keyboard: a word is covered, misspelled, marked and put right, and is then not known', async ({
  host,
  page,
}) => {
  const player = await host.show(tag('words="friend"'));
  const heard = await player.listen(['end']);
  await player.start();
  await expect(shownWord(player)).toHaveText('friend');
  await expect(player.said()).toContainText('The word is friend: f, r, i, e, n, d.');
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(field(player)).toBeFocused();
  expect(await player.element.ariaSnapshot()).not.toMatch(/friend|f, r, i, e/);
  await player.button('Check').click();
  await expect(player.said()).toContainText('Write the word first.');
  await player.submit('freind');
  await expect(player.said()).toContainText(
    'Two letters have swapped. You wrote f, r, e (swapped), i (swapped), n, d. 4 tries left.',
  );
  await expectAccessible(page);
  await player.submit('FREIND');
  await expect(player.said()).toContainText('You have tried that spelling.');
  await field(player).clear();
  await player.submit('Friend');

  await expect(player.button('Practise missed words')).toBeVisible();
  const [{ detail }] = await heard();
  expect(detail.outcome).toMatchObject({ score: 40, words: [{ attempts: ['freind', 'Friend'] }] });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test('the keys write accents and double letters, and a double tap on Check costs one try', async ({
    host,
    page,
  }) => {
    const player = await host.show(tag(`language="fr" words="l'année"`));
    const write = async (text) => {
      for (const key of text) await player.button(key).tap();
    };
    await player.start();
    await doubleTap(page, player.button('Cover it'));
    await expect(field(player)).toHaveValue('');
    await expect(field(player)).toHaveAttribute('autocorrect', 'off');

    await write("l'annee");
    await doubleTap(page, player.button('Check'));
    await expect(player.element.getByText('So close! “e” needs changing.', { exact: true })).toBeVisible();
    expect((await player.view()).livesLeft).toBe(4);

    await write("l'a");
    await doubleTap(page, player.button('n'));
    await write('éx');
    await player.button('Delete a letter').tap();
    await write('e');
    await player.button('Check').tap();
    await expect.poll(() => player.view()).toMatchObject({ result: 'won', score: 40 });
  });
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
]) {
  test(`a clue, a marked attempt, a hint and the French keys all fit ${width} by ${height}`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const player = await open('spaceman');
    await player.set({ task: 'spell', language: 'fr', words: [{ word: "aujourd'hui", clue: 'today' }] });
    await player.start();
    await expect(player.button('Cover it')).toBeVisible();
    await player.submit("auojurd'hui");
    await player.button(/^Hint/).click();
    await expect.poll(() => player.element.evaluate(layoutFaults)).toEqual([]);
  });
}

test('a reload keeps what was written, and does not uncover the word', async ({ host, page }) => {
  const player = await host.show(tag('words="because"'));
  await player.start();
  await page.keyboard.type('bec');
  await page.reload();
  await player.button('Carry on').click();
  await expect(field(player)).toHaveValue('bec');
  await expect(shownWord(player)).toHaveCount(0);
});

test('listen says the word and its clue, as often as wanted, in a voice on the device', async ({
  host,
  page,
}) => {
  await giveVoices(page, [
    { name: 'Remote', lang: 'fr-FR', localService: false, default: true },
    { name: 'English', lang: 'en-GB', localService: true },
    { name: 'Local', lang: 'fr-CA', localService: true },
  ]);
  const player = await host.show(tag('cue="listen" language="fr"'));
  await player.set({ words: [{ word: 'vert', clue: 'Le pré est vert' }] });
  await player.start();
  await player.button('Hear it').click();
  const once = ['Local: vert', 'Local: Le pré est vert'];
  await expect.poll(() => page.evaluate(() => window.spoken)).toEqual([...once, ...once]);
  expect(await player.element.ariaSnapshot()).not.toContain('vert');
});

test('with only a remote voice, listen shows the word and says why', async ({ host, page }) => {
  await giveVoices(page, [{ name: 'Remote', lang: 'en-GB', localService: false }]);
  const player = await host.show(tag('cue="listen" words="comet"'));
  await player.start();
  await expect(player.said()).toContainText('This device cannot say these words');
  await expect(shownWord(player)).toHaveText('comet');
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
});

test('from a clue: the word is never on show until it is lost, and attempts stay text', async ({ host }) => {
  const player = await host.show(tag('cue="clue"'));
  await player.set({ words: [{ word: 'moon', clue: 'It orbits us' }] });
  await player.start();
  await expect(field(player)).toBeFocused();
  await player.submit('x'.repeat(81));
  await expect(player.said()).toContainText('A spelling has up to 80 characters.');
  await field(player).clear();
  for (const attempt of ['mun', 'moone', 'mon', 'mooon']) await player.submit(attempt);
  expect(await player.element.ariaSnapshot()).not.toMatch(/\bmoon\b/);
  await player.submit('<hr>');
  await expect(player.element.getByRole('row', { name: /^moon.*<hr>/ })).toBeVisible();
  await expect(player.element.locator('hr')).toHaveCount(0);
});

test('a game of guessing fetches nothing of spelling, and a failed fetch says so', async ({ host, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const player = await host.show('<spaceman-game words="comet"></spaceman-game>');
  await player.start();
  await player.finish();
  expect(fetched.filter((url) => url.includes('spelling'))).toEqual([]);

  await page.route('**/spelling-*', (route) => route.abort());
  await player.set({ task: 'spell' });
  await expect(player.element.getByRole('alert')).toBeVisible();
  await page.unroute('**/spelling-*');
  await player.button('Try again').click();
  await player.start();
  await expect(shownWord(player)).toHaveText('comet');
});

test('Settings offers the cues once spelling is chosen, and a game of it can be watched again', async ({
  open,
  page,
}) => {
  const player = await open('spaceman');
  await player.button('Settings').click();
  await expect(player.element.getByRole('radio', { name: 'Listen' })).toHaveCount(0);
  await player.choose('What to play', 'Spell words');
  await expect(player.element.getByRole('radio', { name: 'Look' })).toBeChecked();
  await player.button('Close').click();
  await player.start();
  const word = await player.word();
  await expect(shownWord(player)).toHaveText(word);
  await player.submit(`${word}x`);
  await player.submit(word);
  await expect(player.button('Play again')).toBeVisible();

  const recording = await player.recording();
  await player.element.evaluate((element, given) => element.watch(given, given.moves[0][0]), recording);
  await expect(player.element.getByRole('img', { name: /x \(not needed\)/ })).toBeVisible();
  await expect(field(player)).toHaveCount(0);
  await expectAccessible(page);
});

test('one-word play counts the words won in a row, until one is lost', async ({ open }) => {
  const player = await open('spaceman');
  for (const label of ['Start', 'Play again']) {
    await player.start(label);
    await player.winWord();
  }
  await expect(player.element.locator('.stage').getByText('2 words in a row')).toBeVisible();
  await player.start('Play again');
  await player.loseWord();
  await player.start('Play again');
  await player.winWord();
  await expect(player.button('Play again')).toBeVisible();
  await expect(player.element.locator('.stage').getByText(/words? in a row/)).toHaveCount(0);
});

test('the keys can be had in the order of the language’s own keyboard', async ({ host }) => {
  const player = await host.show('<spaceman-game language="fr" words="lune"></spaceman-game>');
  await player.button('Settings').click();
  await player.choose('Letters as on a keyboard', 'On');
  await player.button('Close').click();
  await player.start();
  await expect
    .poll(async () => (await player.element.locator('[part=key]').allInnerTexts()).join(''))
    .toBe('AZERTYUIOPQSDFGHJKLMWXCVBN');
});
