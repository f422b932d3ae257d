import { countPrintedPages, downloadReport, spellOverApi } from '../support/class.js';
import { addWords, button, cell, goTo, shareBy } from '../support/maker.js';
import { Player } from '../support/player.js';
import { test } from '../support/scoreboard.js';
import { expect, expectAccessible } from '../support/test.js';

const WORDS = 'because friend the said people island answer listen whole enough laugh though'.split(' ');
const CLASS = Array.from({ length: 30 }, (_, place) => `Pupil ${place + 1}`);
const LOST = ['a', 'b', 'c', 'd', 'e'];
const backwards = (word) => [...word].reverse().join('');

/** Half the class slips on the first word, a third on the second, and so on down to the sixth. */
function attemptsOf(place, word) {
  const hardness = WORDS.indexOf(word) + 2;
  if (hardness > 7 || place % hardness > 0) return [word];
  return place === 0 ? LOST : [backwards(word), word];
}

function expectedCell(attempts, word) {
  if (!attempts) return '';
  if (attempts.at(-1) !== word) return `✗ ${attempts.join(', ')}`;
  return attempts.length > 1 ? `~ ${attempts.slice(0, -1).join(', ')}` : '✓';
}

const readGrid = (page) =>
  page
    .getByRole('group', { name: 'Pupils by words' })
    .getByRole('row')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map(({ innerText }) => innerText.trim())));

async function comeIn(browser, arcade, code) {
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 360, height: 640 } });
  await page.goto(arcade.url);
  await page.getByLabel('Class code').fill(code);
  await button(page, 'Join').click();
  return new Player(page, 'spaceman');
}

/** Plays some words, and gives what was written for each. */
async function spell(pupil, words, attemptsAt) {
  const wrote = {};
  await pupil.start();
  for (let round = 1; round <= words; round++) {
    await expect(pupil.button('Cover it')).toBeVisible();
    const word = await pupil.word();
    wrote[word] = attemptsAt(word);
    for (const attempt of wrote[word]) await pupil.submit(attempt);
    if (round < words) await pupil.button('Next word').click();
  }
  return wrote;
}

// Italian has a decimal comma and no translation, so the texts stay English.
test.use({ locale: 'it-IT', timezoneId: 'Pacific/Auckland' });

test('a teacher’s week: a list on Monday, a class of 33, and a report of what each wrote on Friday', async ({
  arcade,
  browser,
  page,
}) => {
  test.slow();
  await page.goto(`${arcade.url}make/`);
  await page.getByLabel('Title').fill('Week 12');
  await addWords(page, WORDS.toSorted().join('\n'));

  await shareBy(page, 'With a class');
  await expect(page.getByLabel('Let pupils see each other')).not.toBeChecked();
  await page.getByLabel('Class list').fill([...CLASS, 'Ann', 'Bo', 'Cy', 'Dee'].join('\n'));
  await button(page, 'Make a room').click();
  await page.waitForURL(/owner=/);
  const [, room, key] = /owner=(\w+)\.(\w+)/.exec(page.url());

  await page.getByRole('link', { name: 'Show on the projector' }).click();
  await expect(page.getByRole('heading', { name: '0 here, 0 finished' })).toBeVisible();
  expect(page.url() + (await page.content())).not.toContain(key);
  const code = await page.getByText(/^[A-Z\d]{6}$/).textContent();
  await button(page, 'Open the door').click();
  const wrote = { Dee: {} };
  for (const [place, name] of CLASS.entries()) {
    wrote[name] = Object.fromEntries(WORDS.map((word) => [word, attemptsOf(place, word)]));
    await spellOverApi(arcade, room, name.toUpperCase(), (word) => wrote[name][word]);
  }

  const ann = await comeIn(browser, arcade, ` ${code.toLowerCase()}`);
  await button(ann.page, 'Ann').click();
  await expect(page.getByRole('heading', { name: '31 here, 30 finished' })).toBeVisible();
  wrote.Ann = await spell(ann, 12, (word) => (word === 'because' ? ['becuase', 'becos', word] : [word]));
  await expect(ann.page.getByText('Result sent to the room')).toBeVisible();
  await expect(ann.page.getByRole('button', { name: 'This room’s board' })).toHaveCount(0);

  const bo = await comeIn(browser, arcade, code);
  await button(bo.page, 'Bo').click();
  wrote.Bo = await spell(bo, 3, (word) => [`${word}x`, word]);

  const cy = await comeIn(browser, arcade, code);
  await button(cy.page, 'My name is not here').click();
  await cy.page.getByLabel('Who is playing?').fill('Cyril');
  await button(cy.page, 'Play').click();
  wrote.Cy = await spell(cy, 12, (word) => (word === 'friend' ? ['=1+1', '<b>frend</b>', word] : [word]));
  await expect(page.getByRole('heading', { name: '33 here, 32 finished' })).toBeVisible();
  await expectAccessible(page);
  await Promise.all([ann, bo, cy].map((pupil) => pupil.page.close()));

  await page.goBack();
  await page.getByText('Pupils, class list and ranking').click();
  await button(page, 'Merge Cyril').click();
  await page.getByLabel('Cyril is the same pupil as').selectOption('Cy');
  await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click();
  await expect(page.getByText('Finished: 32 of 34 pupils.')).toBeVisible();
  await expect(page.getByText('Not played: Dee')).toBeVisible();
  await expect(page.getByText('Part-way: Bo')).toBeVisible();
  await expectAccessible(page);

  const [[, , ...headings], ...rows] = await readGrid(page);
  const words = headings.map((heading) => heading.split('\n')[0]);
  const missedBy = (word) => Object.values(wrote).filter((each) => each[word]?.length > 1).length;
  expect(words.map(missedBy)).toEqual(WORDS.map(missedBy).sort((a, b) => b - a));
  const expected = Object.fromEntries(
    Object.entries(wrote).map(([name, each]) => [name, words.map((word) => expectedCell(each[word], word))]),
  );
  const oneLine = (text) => (text ?? '').replace(/\s+/g, ' ').replaceAll(' ,', ',');
  expect(Object.fromEntries(rows.map(([name, , ...cells]) => [name, cells.map(oneLine)]))).toEqual(expected);
  expect(await countPrintedPages(page)).toBe(1);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('row', { name: /^Cy .*Not known =1\+1 \+1/ })).toBeVisible();
  await expect(page.getByText('Pupils type this code')).toBeHidden();
  await page.emulateMedia({ media: null });

  const { Report, Games } = await downloadReport(page);
  const inSheet = Report.slice(1).map(([name, , , , , ...cells]) => [name, cells.map(oneLine)]);
  expect(Object.fromEntries(inSheet)).toEqual(expected);
  // New Zealand is 12 or 13 hours ahead, and a spreadsheet's dates are read as if they were in UTC.
  expect([12, 13]).toContain(Math.round((Games[1][2] - Date.now()) / 3_600_000));

  const missed = words.filter((word) => missedBy(word) > 0);
  await button(page, `Next week’s list: ${missed.length} missed words`).click();
  await expect(page.getByRole('heading', { name: `Your list: ${missed.length} words` })).toBeVisible();
  await expect(cell(page, 'Word 1')).toHaveValue('because');
  await goTo(page, 'Activity');
  await expect(page.getByRole('radio', { name: 'Look, cover, spell' })).toBeChecked();
  await goTo(page, 'Words');
  await expect(page.getByRole('list', { name: 'Lists' }).getByRole('link')).toHaveText([
    'Missed in Week 12',
    'Week 12',
  ]);
  await page.getByRole('list', { name: 'Rooms' }).getByRole('link', { name: 'Week 12' }).click();
  await button(page, 'Reuse these words').click();
  await expect(page.getByRole('heading', { name: 'Your list: 12 words' })).toBeVisible();
});

async function makeRoom(arcade, words) {
  const options = { task: 'spell', words };
  const room = await arcade.call('POST', 'rooms', null, {
    game: 'spaceman',
    options,
    hasCode: true,
  });
  return { ...room, desk: `${arcade.url}room/#owner=${room.id}.${room.key}` };
}

test('a report of 200 words shows the hardest, prints on a page, and downloads whole', async ({
  arcade,
  page,
}) => {
  const room = await makeRoom(
    arcade,
    Array.from({ length: 200 }, (_, place) => `spelling${place}`),
  );
  for (const name of CLASS) await spellOverApi(arcade, room.id, name, (word) => [backwards(word), word]);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(room.desk);
  await expect(page.getByRole('columnheader')).toHaveCount(22);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await button(page, 'Show them all').click();
  await expect(page.locator('thead th')).toHaveCount(202);
  expect(await countPrintedPages(page)).toBe(1);
  const { Report } = await downloadReport(page);
  expect([Report.length, Report[0].length]).toEqual([31, 205]);

  // This is A4 on its side, less its margins.
  await page.setViewportSize({ width: 1062, height: 733 });
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('columnheader').nth(21)).toBeInViewport({ ratio: 1 });
});
