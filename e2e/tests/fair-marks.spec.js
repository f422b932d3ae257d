import { linkToRoom } from '../support/class.js';
import { addWords, button, cell, goTo, shareBy } from '../support/maker.js';
import { Player } from '../support/player.js';
import { test } from '../support/scoreboard.js';
import { expect, expectAccessible } from '../support/test.js';

const field = (player) => player.element.getByRole('textbox', { name: 'Your spelling' });

/** Writes each word in the ways that `attemptsAt` gives, to the end of the game. */
async function spellAll(player, attemptsAt) {
  for (let view; (view = await player.view()).phase !== 'over';) {
    if (view.phase === 'decided') await player.button('Next word').click();
    else {
      await expect(field(player).or(player.button('Cover it'))).toBeVisible();
      if (await player.button('Cover it').isVisible()) await player.button('Cover it').click();
      for (const text of attemptsAt(await player.word(), view.round)) {
        await field(player).fill(text);
        await player.button('Check').click();
      }
    }
  }
}

async function enterRoom(page, name) {
  await shareBy(page, 'With a class');
  await button(page, 'Make a room').click();
  const link = await linkToRoom(page);
  const pupil = new Player(await page.context().newPage(), 'spaceman');
  await pupil.page.goto(link);
  await pupil.page.getByLabel('Who is playing?').fill(name);
  await button(pupil.page, 'Play').click();
  await pupil.start();
  return pupil;
}

test('a French list is pasted, spelled as a good pupil would, marked and reported', async ({
  arcade,
  page,
}) => {
  const LIST = [
    ['content(e)', 'happy', 'contente'],
    ['(se) lever', 'to get up', 'lever'],
    ['le professeur / la professeure', 'the teacher', 'la professeure'],
    ['sœur', 'sister', 'soeur'],
    ['Comment ça va ?', 'How are you?', 'comment ça va'],
    ['vélo', 'bike', 'bicyclette'],
    ['bicyclette', 'bike', 'bicyclette'],
    ['école', 'school', 'ecole', 'école'],
    ['orange', 'orange', 'orange'],
  ];
  await page.goto(`${arcade.url}make/`);
  await addWords(page, ['French\tEnglish', ...LIST.map(([word, clue]) => `${word}\t${clue}`)].join('\n'));
  await expect(cell(page, 'Also right for word 3')).toHaveValue('la professeure');
  await goTo(page, 'Activity');
  await expect(page.getByLabel('Language of your list').locator(':checked')).toHaveText('French');

  await page.getByRole('radio', { name: 'Spell from the clue' }).check();
  await expect(page.getByText(/reported as shown: orange\.[^]*bicyclette \/ vélo/)).toBeVisible();
  await expectAccessible(page);

  const pupil = await enterRoom(page, 'Ann');
  await spellAll(pupil, (word) => LIST.find(([typed]) => typed.replace(/[()]/g, '').includes(word)).slice(2));
  await expect(pupil.element.getByRole('heading', { name: '7 of 8 known' })).toBeVisible();
  await page.bringToFront();
  const row = page.getByRole('row', { name: /^Ann/ });
  await expect(row).toContainText('7 of 8, 1 shown');
  await expect(row.getByRole('cell', { name: 'Not known ecole' })).toBeVisible();
  await expect(row.getByRole('cell', { name: 'Shown (saw the word)' })).toBeVisible();
});

test('at 1280 by 720, the ending of five words shows them all, with what was written', async ({
  open,
  page,
}) => {
  const player = await open('spaceman');
  await player.set({ task: 'spell', words: ['moon', 'star', 'comet', 'orbit', 'rocket'] });
  await player.start();
  await spellAll(player, (word, round) => (round > 3 ? ['zzz', word] : [word]));
  await expect(player.element.getByRole('heading', { name: '3 of 5 known' })).toBeVisible();
  await page.clock.runFor(5000);
  await expect(player.element.getByRole('row').last()).toBeInViewport({ ratio: 1 });
  await expect(player.element.getByRole('row').last()).toContainText(/Not known.*zzz/s);
});
