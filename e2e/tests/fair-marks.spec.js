import { addWords, button, cell, output } from '../support/maker.js';
import { Player } from '../support/player.js';
import { test } from '../support/scoreboard.js';
import { expect, expectAccessible } from '../support/test.js';
import { giveVoices } from '../support/voices.js';

const tag = (attributes) =>
  `<main><h1>Spelling</h1><spaceman-game task="spell" ${attributes}></spaceman-game></main>`;
const field = (player) => player.element.getByRole('textbox', { name: 'Your spelling' });
const spoken = (page) => expect.poll(() => page.evaluate(() => window.spoken));
const local = (name, lang) => ({ name, voiceURI: name, lang, localService: true, default: false });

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

async function enterRoom(page, arcade, name) {
  await button(page, 'With a class').click();
  await button(page, 'Make a room').click();
  await page.waitForURL(/owner=/);
  const pupil = new Player(await page.context().newPage(), 'spaceman');
  await pupil.page.goto(`${arcade.url}spaceman/#room=${/owner=([^.]+)/.exec(page.url())[1]}`);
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
  await expect(page.getByLabel('Language of your list').locator(':checked')).toHaveText('French');
  await expect(cell(page, 'Also right for word 3')).toHaveValue('la professeure');
  await page.getByRole('radio', { name: 'Spell from the clue' }).check();
  await expect(page.getByText(/reported as shown: orange\.[^]*bicyclette \/ vélo/)).toBeVisible();
  await expectAccessible(page);

  const pupil = await enterRoom(page, arcade, 'Ann');
  await spellAll(pupil, (word) => LIST.find(([typed]) => typed.replace(/[()]/g, '').includes(word)).slice(2));
  await expect(pupil.element.getByRole('heading', { name: '7 of 8 known' })).toBeVisible();
  await page.bringToFront();
  const row = page.getByRole('row', { name: /^Ann/ });
  await expect(row).toContainText('7 of 8, 1 shown');
  await expect(row.getByRole('cell', { name: 'Not known ecole' })).toBeVisible();
  await expect(row.getByRole('cell', { name: 'Shown (shown)' })).toBeVisible();
});

test('a list that mixes capitals starts with them counting, and says so', async ({ page, site }) => {
  await page.goto(`${site.url}make/`);
  await addWords(page, 'because\nMonday');
  await page.getByRole('radio', { name: 'Look, cover, spell' }).check();
  await expect(page.getByLabel('Capital letters').locator(':checked')).toHaveText('Count');
  await expect(page.getByText('must be written with theirs: Monday.')).toBeVisible();
  await page.goto(await output(page, 'Link').inputValue());
  const player = new Player(page, 'spaceman');
  await player.start();
  await spellAll(player, (word) => [...new Set([word.toLowerCase(), word])]);
  await expect(player.element.getByRole('heading', { name: '1 of 2 known' })).toBeVisible();
});

test('the teacher changes the right answers, and they go into a snippet', async ({ host, page, site }) => {
  await page.goto(`${site.url}make/#website`);
  await addWords(page, 'sofa - a long seat');
  await page.getByRole('radio', { name: 'Spell from the clue' }).check();
  await page.getByLabel('Language of its clues').selectOption('English');
  await button(page, 'Add another right answer to word 1').click();
  await page.keyboard.type('couch; settee');
  await expect(output(page, 'Script')).toHaveValue(/clue-language="en".*settee/);
  await host.show(await output(page, 'Script').inputValue(), []);
  const player = new Player(page, 'spaceman');
  await player.start();
  await spellAll(player, () => ['settee']);
  expect((await player.view()).score).toBe(50);
});

for (const difficulty of ['beginner', 'expert']) {
  test(`a built-in ${difficulty} word is clued by its meaning, and is not shown`, async ({ host }) => {
    const player = await host.show(tag(`cue="clue" difficulty="${difficulty}"`));
    await player.start();
    await expect(field(player)).toBeVisible();
    const { clue } = await player.view();
    expect(clue.split(' ').length).toBeGreaterThan(1);
    await expect(player.element.locator('.stage')).toContainText(clue);
    expect(await player.element.ariaSnapshot()).not.toContain(await player.word());
  });
}

test('built-in words that have no meanings are not offered with a clue', async ({ open, page, site }) => {
  const player = await open('spaceman', '?words=fr');
  await player.button('Settings').click();
  await player.choose('Task', 'Spell words');
  await expect(player.element.getByRole('radio', { name: 'Listen' })).toBeVisible();
  await expect(player.element.getByRole('radio', { name: 'Clue' })).toHaveCount(0);
  await page.goto(`${site.url}make/`);
  await expect(page.getByRole('radio', { name: 'Listen and spell' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Spell from the clue' })).toHaveCount(0);
});

test('with no voice, a word is marked as shown in the game and in the report', async ({
  arcade,
  context,
  page,
}) => {
  await giveVoices(context, [local('Anna', 'de-DE')]);
  await page.goto(`${arcade.url}make/`);
  await addWords(page, 'peace');
  await page.getByRole('radio', { name: 'Listen and spell' }).check();
  await expect(page.getByText('to be spoken with it: peace (piece).')).toBeVisible();
  const pupil = await enterRoom(page, arcade, 'Ann');
  await expect(pupil.button('Cover it')).toBeVisible();
  await spellAll(pupil, (word) => [word]);
  await expect(pupil.element.getByRole('cell', { name: '○ Shown' })).toBeVisible();
  await page.bringToFront();
  await expect(page.getByRole('row', { name: /^Ann 1 shown/ })).toBeVisible();
});

test('the best voice speaks, and a person can hear and choose another, which is remembered', async ({
  host,
  page,
}) => {
  await giveVoices(page, [
    local('eSpeak German', 'de'),
    local('Chrome OS Deutsch', 'de-DE'),
    local('Anna', 'de-AT'),
  ]);
  const player = await host.show(tag('cue="listen" language="de" words="Mond"'));
  await player.button('Settings').click();
  const voices = player.element.getByRole('combobox', { name: 'Voice' });
  await expect(voices).toHaveValue('Chrome OS Deutsch');
  await voices.selectOption('Anna');
  await spoken(page).toEqual(['Anna: 1, 2, 3, 4, 5']);
  await page.reload();
  await player.start();
  await spoken(page).toEqual(['Anna: Mond']);
});

for (const [clue, said] of [
  ['dog', 'Daniel: dog'],
  ['Le ________ aboie.', 'Amélie: Le chien aboie.'],
]) {
  test(`the clue "${clue}" is spoken whole, in its own language`, async ({ host, page }) => {
    await giveVoices(page, [local('Amélie', 'fr-FR'), local('Daniel', 'en-GB')]);
    const player = await host.show(tag('cue="listen" language="fr"'));
    await player.set({ words: [{ word: 'chien', clue }] });
    await player.start();
    await spoken(page).toEqual(['Amélie: chien', said]);
  });
}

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

test('what is written when time runs out is handed in, and shows at the end of a one-word game', async ({
  open,
  page,
}) => {
  const player = await open('spaceman');
  await player.set({ task: 'spell', words: ['because'], seconds: 10 });
  await player.start();
  await page.keyboard.type('becos');
  await page.clock.fastForward(11_000);
  await expect(player.element.getByRole('row', { name: /^because.*becos/ })).toBeVisible();
});

test('the Enter that confirms a composition checks nothing', async ({ host }) => {
  const player = await host.show(tag('words="moon"'));
  await player.start();
  await player.button('Cover it').click();
  await field(player).fill('mo');
  await field(player).dispatchEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true, composed: true });
  expect((await player.view()).livesLeft).toBe(5);
  await field(player).dispatchEvent('keydown', { key: 'Enter', keyCode: 13, bubbles: true, composed: true });
  expect((await player.view()).livesLeft).toBe(4);
});

for (const [game, part] of [
  ['spaceman', 'key'],
  ['wordfinder', 'tile'],
]) {
  test(`each ${part} of ${game} is kept from translation, and is in the language of the words`, async ({
    host,
  }) => {
    const player = await host.show(`<${game}-game edition="es-1"></${game}-game>`, [game]);
    await player.start();
    const marks = await player.element
      .locator(`[part~=${part}]`)
      .evaluateAll((all) => all.map((each) => `${each.translate} ${each.closest('[lang]').lang}`));
    expect(new Set(marks)).toEqual(new Set(['false es']));
    await player.advance();
    await player.element.press('?');
    await expect(player.said().locator('[lang=es][translate=no]').first()).toBeAttached();
  });
}
