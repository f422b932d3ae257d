import { writeFileSync } from 'node:fs';
import { callAt, countPrintedPages, downloadReport, openReport, spellOverApi } from '../support/class.js';
import { button } from '../support/maker.js';
import { Player } from '../support/player.js';
import { test } from '../support/scoreboard.js';
import { expect, expectAccessible } from '../support/test.js';

const CLASS = Array.from({ length: 30 }, (_, place) => `Pupil ${place + 1}`);
const WEEK = 7 * 86_400_000;
const GROUPS = ['Red', 'Blue', 'Green'];
const WEEKS = [
  {
    Red: 'because friend island build',
    Blue: 'said people listen whole',
    Green: 'enough laugh though knight',
  },
  {
    Red: 'believe caught eight heart',
    Blue: 'minute often promise reign',
    Green: 'surprise weight woman busy',
  },
];
const groupOf = (name) => GROUPS[CLASS.indexOf(name) % 3];
const link = (page, name) => page.getByRole('link', { name, exact: true }).first();

/** Each pupil slips on other words, in their own ways. The first loses them outright. */
function attemptsOf(name, word) {
  const place = CLASS.indexOf(name);
  if ((place + word.length) % 5 > 0) return [word];
  const slips = [...'abcde'].map((letter) => `${word.slice(1)}${letter}${place}`);
  return place === 0 ? slips : [...slips.slice(0, 1 + (place % 3)), word];
}

const slipsIn = (attempts, word) => attempts.filter((attempt) => attempt !== word);
const signOf = (attempts, word) => (attempts.at(-1) !== word ? '✗' : attempts.length > 1 ? '~' : '✓');
const oneLine = (text) => text.replace(/\s+/g, ' ').replaceAll(' ,', ',').trim();
const readRows = (table) =>
  table
    .getByRole('row')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map(({ innerText }) => innerText)));

async function setUpClass(page, url) {
  await page.goto(url);
  await link(page, 'Your classes').click();
  await page.getByLabel('Name of the class').fill('Year 4');
  await page.getByLabel('Class list').fill(CLASS.join('\n'));
  await button(page, 'Start the class').click();
  await link(page, 'Sort into groups').click();
  for (const group of GROUPS) {
    await page.getByLabel('New group').fill(group);
    await button(page, 'Add group').click();
    await expect(page.getByLabel('New group')).toHaveValue('');
  }
  for (const name of CLASS)
    await page
      .getByRole('group', { name: `Groups of ${name}`, exact: true })
      .getByLabel(groupOf(name))
      .check();
  await expect(page.getByText('10 pupils', { exact: true })).toHaveCount(3);
  await link(page, 'Print the cards').click();
  await expect(page.locator('.pupil-cards li')).toHaveCount(30);
  expect(await countPrintedPages(page)).toBe(3);
  const codes = await page.locator('.pupil-cards .code').allTextContents();
  return Object.fromEntries(CLASS.map((name, place) => [name, codes[place]]));
}

/** Gives how many presses, pastes and ticks it took, from the class's first page. */
async function setWeek(page, lists, ...moreActions) {
  await link(page, 'Today').click();
  const actions = [
    () => link(page, 'Set work').click(),
    ...GROUPS.map(
      (group) => () =>
        page.getByRole('textbox', { name: `Words for ${group}` }).fill(lists[group].replaceAll(' ', '\n')),
    ),
    ...moreActions,
    () => page.getByRole('button', { name: /^Set it from/ }).click(),
  ];
  for (const action of actions) await action();
  await page.waitForURL(/#work=/);
  return actions.length;
}

/** Plays the first piece of work on the pupil's page, and gives its words. */
async function playOnTablet(tablet, name) {
  await tablet.getByRole('link', { name: /^Look, cover, spell/ }).click();
  const pupil = new Player(tablet, 'spaceman');
  await pupil.start();
  const words = [];
  while ((await pupil.view()).phase !== 'over') {
    await expect(pupil.button('Cover it')).toBeVisible();
    words.push(await pupil.word());
    for (const attempt of attemptsOf(name, words.at(-1))) await pupil.submit(attempt);
    if ((await pupil.view()).phase === 'decided') await pupil.button('Next word').click();
  }
  await expect(tablet.getByText('Result sent to your teacher')).toBeVisible();
  await link(tablet, 'My work').click();
  const known = words.filter((word) => attemptsOf(name, word).length === 1);
  await expect(tablet.getByText(`✓ ${known.length} of ${words.length}`)).toBeVisible();
  await button(tablet, 'Next player').click();
  return words;
}

// Italian has a decimal comma and no translation, so the texts stay English.
test.use({
  locale: 'it-IT',
  timezoneId: 'Pacific/Auckland',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async settings({}, use, testInfo) {
    const CLOCK_FILE = testInfo.outputPath('clock');
    writeFileSync(CLOCK_FILE, '0');
    await use({
      CLOCK_FILE,
      NODE_OPTIONS: `--import=${new URL('../support/server-clock.js', import.meta.url)}`,
    });
  },
});

test('two weeks of a class of 30 in three groups: the pages, the print and the spreadsheet equal what was written', async ({
  arcade,
  browser,
  page,
  settings,
}) => {
  test.setTimeout(240_000);
  const { url } = arcade;
  const cards = await setUpClass(page, url);
  const code = await page.locator('.class-code').textContent();
  const tablet = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 360, height: 640 } });
  /** Each word that anyone wrote: who, in which week, and their attempts. */
  const written = [];
  const note = (name, week, words) =>
    written.push(...words.map((word) => ({ name, week, word, attempts: attemptsOf(name, word) })));

  async function playWeek(week) {
    for (const name of CLASS.slice(3, week === 0 ? 30 : 29)) {
      const { key, class: id } = await callAt(url, 'POST', 'cards', null, { card: cards[name] });
      const { rooms } = await callAt(url, 'GET', `classes/${id}/work`, key);
      expect(rooms).toHaveLength(2);
      const room = rooms.find(({ options }) => !options.cue);
      await spellOverApi(url, key, room, name, (word) => attemptsOf(name, word));
      note(
        name,
        week,
        room.options.words.map(({ word }) => word),
      );
    }
    // Three share a tablet: one by card, one by picking their name, and one who types it and is then matched.
    await link(page, 'Show on the projector').click();
    await tablet.goto(url);
    await tablet.getByLabel('Class or card code').fill(code.toLowerCase());
    await button(tablet, 'Join').click();
    await tablet.getByLabel('The code on your card').fill(cards['Pupil 1']);
    await tablet.keyboard.press('Enter');
    note('Pupil 1', week, await playOnTablet(tablet, 'Pupil 1'));
    await button(page, 'Open the door').click();
    await button(tablet, 'Pupil 2').click();
    note('Pupil 2', week, await playOnTablet(tablet, 'Pupil 2'));
    await button(tablet, 'My name is not here').click();
    await tablet.getByLabel('Who is playing?').fill('Three');
    await tablet.keyboard.press('Enter');
    await expect(tablet.getByRole('heading', { name: 'Hello, Three' })).toBeVisible();
    await button(page, 'Close the door').click();
    await link(page, 'Back to my own page').click();
    await button(page, 'Is another pupil…').click();
    await page.getByRole('dialog').getByLabel('Pupil').selectOption('Pupil 3');
    await button(page, 'Merge').click();
    await expect(page.getByText('newcomer typed')).toBeHidden();
    await tablet.reload();
    await expect(tablet.getByRole('listitem').getByRole('link')).toHaveCount(2);
    note('Pupil 3', week, await playOnTablet(tablet, 'Pupil 3'));
  }

  expect(
    await setWeek(page, WEEKS[0], () => page.getByLabel('Listen and spell').check()),
  ).toBeLessThanOrEqual(12);
  await playWeek(0);
  const addMissed = GROUPS.map(
    (group) => () => page.getByRole('region', { name: group }).getByLabel('Add the words missed').click(),
  );
  expect(await setWeek(page, WEEKS[1], ...addMissed)).toBeLessThanOrEqual(12);
  writeFileSync(settings.CLOCK_FILE, String(WEEK));
  await page.clock.install({ time: Date.now() + WEEK });
  await page.reload();
  await playWeek(1);
  await tablet.close();
  await expect(page.locator('.class-code')).toHaveText(code);

  // Each group had its own new words, and those that any of it had missed.
  for (const group of GROUPS) {
    const own = written.filter(({ name }) => groupOf(name) === group);
    const missed = own
      .filter(({ week, attempts }) => week === 0 && attempts.length > 1)
      .map(({ word }) => word);
    expect(new Set(own.filter(({ week }) => week === 1).map(({ word }) => word))).toEqual(
      new Set([...WEEKS[1][group].split(' '), ...missed]),
    );
  }

  await page.reload();
  await expect(page.getByText(/^Not begun what is set: 1$/).locator('+ p')).toHaveText('Pupil 30');
  await expect(page.locator('.figure', { hasText: 'Today' })).toContainText('29 of 30');
  const missedBy = (word) =>
    new Set(written.filter((each) => each.word === word && each.attempts.length > 1).map(({ name }) => name))
      .size;
  const toTeach = await page.locator('.hard-words summary').allInnerTexts();
  const counts = [...new Set(written.map(({ word }) => word))].map(missedBy).sort((a, b) => b - a);
  expect(toTeach.map((text) => Number(/missed by (\d+)/.exec(text)[1]))).toEqual(counts.slice(0, 10));
  expect(toTeach.map((text) => missedBy(text.split(' ')[0]))).toEqual(counts.slice(0, 10));
  await expectAccessible(page);

  await openReport(page);
  await expect(page.getByText('Finished: 10 of 10 pupils')).toBeVisible();
  const ofRed = written.filter(({ name, week }) => week === 1 && groupOf(name) === 'Red');
  const [[, , ...headings], ...rows] = await readRows(page.getByRole('group', { name: 'Pupils by words' }));
  const inGrid = rows.flatMap(([name, , ...cells]) =>
    cells.map((cell, place) => `${name} ${headings[place].split('\n')[0]} ${oneLine(cell)}`),
  );
  const inWords = ({ name, word, attempts }) =>
    `${name} ${word} ${signOf(attempts, word)} ${slipsIn(attempts, word).join(', ')}`.trim();
  expect(inGrid.sort()).toEqual(ofRed.map(inWords).sort());
  await expectAccessible(page);
  const sheets = await downloadReport(page);
  expect(Object.keys(sheets)).toEqual(['First try', 'Latest try', 'Words', 'Games', 'Every try']);
  const [[, , , , , ...words], ...sheetRows] = sheets['First try'];
  expect(
    sheetRows
      .flatMap(([name, , , , , ...cells]) => cells.map((cell, place) => `${name} ${words[place]} ${cell}`))
      .sort(),
  ).toEqual(inGrid);

  await page.emulateMedia({ media: 'print' });
  const onPaper = await page
    .locator('.report-on-paper section')
    .evaluateAll((pupils) =>
      pupils.flatMap((pupil) =>
        [...pupil.querySelectorAll('li')].map(
          (slip) =>
            `${pupil.querySelector('bdi').innerText} ${slip.innerText.replace(/^(.) (\w+):/, '$2 $1')}`,
        ),
      ),
    );
  expect(onPaper.sort()).toEqual(inGrid.filter((line) => !line.endsWith('✓')));
  await expect(page.getByText(code)).toBeHidden();
  await page.emulateMedia({ media: null });

  await link(page, 'Pupil 1').click();
  await page.emulateMedia({ media: 'print' });
  await page.getByRole('table', { name: 'Wrong at the latest try' }).waitFor();
  const [, ...toLearn] = await readRows(page.getByRole('table', { name: 'Wrong at the latest try' }));
  const ownSlips = written.filter(({ name, attempts }) => name === 'Pupil 1' && attempts.length > 1);
  const timesOf = (word) => ownSlips.filter((each) => each.word === word).length;
  expect(new Set(toLearn.map((cells) => oneLine(cells.join(' '))))).toEqual(
    new Set(
      ownSlips.map(
        ({ word, attempts }) => `${word} ${timesOf(word)} of ${timesOf(word)} ${attempts.join(', ')}`,
      ),
    ),
  );
  expect([
    await countPrintedPages(page),
    (await page.locator('body').innerText()).match(/Pupil \d+/g),
  ]).toEqual([1, ['Pupil 1']]);
  await page.emulateMedia({ media: null });

  await link(page, 'Settings').click();
  const [, ...tries] = (await downloadReport(page, 'Export the class'))['Every try'];
  expect(
    tries.map(([name, , , , , word, , , , ...wrote]) => [name, word, ...wrote.filter(Boolean)].join()).sort(),
  ).toEqual(written.map(({ name, word, attempts }) => [name, word, ...attempts].join()).sort());
  // New Zealand is 12 or 13 hours ahead, and a spreadsheet's dates are read as if they were in UTC.
  expect([12, 13]).toContain(Math.round((tries[0][1] - Date.now()) / 3_600_000));
});

test('a report of 200 words shows the hardest, and prints and downloads whole, in legible type', async ({
  arcade,
  page,
}) => {
  const options = { task: 'spell', words: Array.from({ length: 200 }, (_, place) => `spelling${place}`) };
  const { id, key } = await arcade.call('POST', 'rooms', null, { game: 'spaceman', options });
  for (const name of CLASS.slice(0, 3)) {
    const pupil = await arcade.call('POST', 'players', null, { name, room: id });
    await spellOverApi(arcade.url, pupil.key, { id, options }, name, (word) => [
      `${word}a`,
      `${word}b`,
      word,
    ]);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${arcade.url}room/#owner=${id}.${key}`);
  await openReport(page);
  await expect(page.getByRole('columnheader')).toHaveCount(22);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await downloadReport(page))['Every try']).toHaveLength(601);
  expect(await countPrintedPages(page)).toBeGreaterThan(5);

  await page.emulateMedia({ media: 'print' });
  expect((await page.locator('body').innerText()).match(/spelling\d+[ab]/g)).toHaveLength(1200);
  const sizes = await page
    .locator('main :is(p, li, h3):visible')
    .evaluateAll((texts) => texts.map((text) => parseFloat(getComputedStyle(text).fontSize)));
  // That is 10 points.
  expect(Math.min(...sizes)).toBeGreaterThan(13.3);
  await page.emulateMedia({ media: null });
  await button(page, 'Show them all').click();
  await expect(page.getByRole('columnheader')).toHaveCount(202);
});
