import { downloadFrom, openMaker } from '../support/maker.js';
import { servePlatform } from '../support/platform.js';
import { Player } from '../support/player.js';
import { expect, expectAccessible, test as base } from '../support/test.js';

const WORDS = ['comet', 'ice cream', 'moon', 'orbit'];

const test = base.extend({
  /** Makes a package in the maker, as a teacher would, and puts it on a platform. */
  async upload({ page, site }, use, testInfo) {
    let platform;
    await use(async (game, options, passMark = '70') => {
      await openMaker(page, site.url, game, options);
      await page.getByLabel('Pass mark').fill(passMark);
      platform = await servePlatform(await downloadFrom(page, /SCORM/, testInfo.outputDir), game);
      return platform;
    });
    platform?.close();
  },
});

function answersIn({ interactions }) {
  return Object.values(interactions).map(({ id, student_response: response, result }) => [
    id,
    response,
    result,
  ]);
}

test('a pupil leaves part-way, comes back on another device, finishes, and has a grade', async ({
  browser,
  page,
  upload,
}) => {
  const platform = await upload('spaceman', { words: WORDS });
  const first = await platform.enter(page, 'ann');
  await expect(first.status).toHaveText('Pass mark: 70/100. Full marks are for 4 words won with no hint.');
  await first.player.start();
  const lost = await first.player.word();
  await first.player.loseWord();
  await expect.poll(async () => answersIn(await first.committed())).toHaveLength(1);
  await first.player.button('Next word').click();
  await first.player.advance();
  const place = await first.player.view();
  const partWay = await first.leave();
  expect(partWay.core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend', score: { raw: '' } });

  const otherDevice = await browser.newPage();
  const second = await platform.enter(otherDevice, 'ann');
  await second.player.button('Resume').click();
  expect(await second.player.view()).toEqual(place);
  await second.player.finish();
  await expect(second.status).toHaveText('Best grade reported: 75/100. You have passed.');
  const done = await second.leave();
  expect(done.core).toMatchObject({
    lesson_status: 'passed',
    exit: '',
    score: { raw: '75', min: '0', max: '100' },
  });
  expect(
    answersIn(done)
      .map(([id]) => id)
      .sort(),
  ).toEqual(['comet', 'ice_0020cream', 'moon', 'orbit']);
  expect(answersIn(done).filter(([, , result]) => result === 'wrong')).toEqual([
    [lost.replace(' ', '_0020'), expect.any(String), 'wrong'],
  ]);

  const third = await platform.enter(otherDevice, 'ann');
  await expect(third.player.element.getByText('3 of 4 words')).toBeVisible();
  expect(answersIn(await third.leave())).toHaveLength(4);
  await otherDevice.close();
});

test('spelling reports first attempts, practice is not reported, and the best game stands', async ({
  page,
  upload,
}) => {
  const platform = await upload('spaceman', { words: ['café', 'moon'], task: 'spell', cue: 'look' }, '80');
  const { player, status, leave } = await platform.enter(page, 'ann');
  async function spell(slips) {
    const word = await player.word();
    await player.button('Cover it').click();
    await expect(player.element.getByRole('textbox')).toBeFocused();
    for (const attempt of slips.includes(word) ? ['oops', word] : [word]) {
      await player.element.getByRole('textbox').fill(attempt);
      await player.button('Check').click();
    }
    if ((await player.view()).phase === 'decided') await player.button('Next word').click();
  }
  await player.start();
  for (let word = 0; word < 2; word++) await spell(['café']);
  await expect(status).toHaveText('Best grade reported: 50/100. Pass mark: 80/100.');
  await player.start('Practise missed words');
  await spell([]);
  await player.start('Play again');
  for (let word = 0; word < 2; word++) await spell(['café', 'moon']);

  const kept = await leave();
  expect(kept.core).toMatchObject({ lesson_status: 'failed', score: { raw: '50' } });
  expect(answersIn(kept)).toHaveLength(4);
  expect(answersIn(kept).slice(0, 2).sort()).toEqual([
    ['caf_00e9', 'oops', 'wrong'],
    ['moon', 'moon', 'correct'],
  ]);
});

test("on a shared computer, one pupil never gets another's game", async ({ page, upload }) => {
  const platform = await upload('spaceman', { words: WORDS });
  const ann = await platform.enter(page, 'ann');
  await ann.player.start();
  await ann.player.winWord();
  await ann.leave();
  const bo = await platform.enter(page, 'bo');
  await expect(bo.player.button('Start')).toBeVisible();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('Wordfinder keeps its clock, and is graded on its stated scale', async ({ page, upload }) => {
  const platform = await upload('wordfinder', { minutes: 3 }, '5');
  await page.clock.install();
  const first = await platform.enter(page, 'ann');
  await expect(first.status).toContainText('Full marks are for 48 points.');
  await first.player.start();
  const [word] = await first.player.rackWords();
  await first.player.submit(word);
  await page.clock.fastForward(100_000);
  expect((await first.leave()).core.lesson_status).toBe('incomplete');

  const { player, leave } = await platform.enter(page, 'ann');
  await player.button('Resume').click();
  expect(Math.floor((await player.recording()).elapsed / 20_000)).toBe(5);
  await player.finish();
  const kept = await leave();
  expect(kept.core).toMatchObject({
    lesson_status: 'passed',
    score: { raw: `${Math.round(word.length / 0.48)}` },
  });
  expect(answersIn(kept)).toEqual([[word, word, 'correct']]);
});

test('PatternLight keeps its level, and is graded on its stated scale', async ({ page, upload }) => {
  const platform = await upload('patternlight', {});
  await page.clock.install();
  const first = await platform.enter(page, 'ann');
  await expect(first.status).toContainText('Full marks are for getting through 10 levels.');
  await first.player.start();
  await first.player.climb(2);
  await first.leave();

  const { player, leave } = await platform.enter(page, 'ann');
  await player.button('Resume').click();
  expect(await player.view()).toMatchObject({ level: 3, hearts: 3 });
  await player.finish();
  expect((await leave()).core).toMatchObject({ lesson_status: 'failed', score: { raw: '20' } });
});

for (const method of ['LMSSetValue', 'LMSCommit']) {
  test(`work is sent again if ${method} fails, and the pupil is told meanwhile`, async ({ page, upload }) => {
    const platform = await upload('spaceman', { words: ['moon'] });
    await page.clock.install();
    const { player, status, committed } = await platform.enter(page, 'ann');
    await player.start();
    await page.evaluate((name) => (window.failing = name), method);
    await player.finish();
    await expect(status).toContainText('has not taken your latest work');
    await page.evaluate(() => (window.failing = ''));
    await page.clock.runFor(5000);
    await expect(status).toHaveText('Best grade reported: 100/100. You have passed.');
    expect((await committed()).core).toMatchObject({
      lesson_status: 'passed',
      score: { raw: '100', min: '0', max: '100' },
    });
    expect(answersIn(await committed())).toEqual([['moon', 'moon', 'correct']]);
  });
}

test('a pupil who leaves as soon as the network is back still has their grade and their place', async ({
  page,
  upload,
}) => {
  const platform = await upload('spaceman', { words: ['moon'] });
  const { player, status, leave } = await platform.enter(page, 'ann');
  await player.start();
  await page.evaluate(() => (window.failing = 'LMSCommit'));
  await player.finish();
  await expect(status).toContainText('has not taken your latest work');
  await page.evaluate(() => (window.failing = ''));
  expect((await leave()).core).toMatchObject({ lesson_status: 'passed', score: { raw: '100' } });
  await expect(
    (await platform.enter(page, 'ann')).player.element.getByText('Lift-off!').first(),
  ).toBeVisible();
});

test('a word that had to be shown is reported as shown, and counts neither for the pupil nor against them', async ({
  page,
  upload,
}) => {
  const words = [{ word: 'moon', clue: 'It orbits us' }, 'sun'];
  const platform = await upload('spaceman', { words, task: 'spell', cue: 'clue' });
  const { player, status, leave } = await platform.enter(page, 'ann');
  await player.start();
  for (let round = 0; round < 2; round++) {
    if (round > 0) await player.button('Next word').click();
    const word = await player.word();
    if (word === 'sun') await player.button('Cover it').click();
    await player.element.getByRole('textbox').fill(word);
    await player.button('Check').click();
  }
  await expect(status).toHaveText(
    'Best grade reported: 100/100. You have passed. Words that had to be shown, and are not marked: 1.',
  );
  expect(answersIn(await leave()).sort()).toEqual([
    ['moon', 'moon', 'correct'],
    ['sun', 'sun (shown)', 'neutral'],
  ]);
});

test('a record that cannot be read is not written over', async ({ page, upload }) => {
  const platform = await upload('spaceman', { words: ['moon'] });
  const { player, status, calls } = await platform.enter(page, 'ann', { failing: 'LMSGetValue' });
  await expect(status).toContainText('did not answer, so nothing is reported');
  await player.start();
  await player.finish();
  expect((await calls()).map(({ name }) => name)).toEqual(['LMSInitialize']);
});

test("a word that runs out of time is reported then, and another tab's better grade is not lowered", async ({
  page,
  upload,
}) => {
  const platform = await upload('spaceman', { words: ['moon', 'sun'], seconds: 10 });
  await page.clock.install();
  const { player, committed, leave } = await platform.enter(page, 'ann');
  await player.start();
  await page.clock.runFor(11_000);
  expect(answersIn(await committed())).toEqual([[await player.word(), '', 'wrong']]);
  await page.evaluate(() => {
    window.API.LMSSetValue('cmi.core.score.raw', '100');
    window.API.LMSSetValue('cmi.core.lesson_status', 'passed');
  });
  await player.finish();
  expect((await leave()).core).toMatchObject({ lesson_status: 'passed', score: { raw: '100' } });
});

test('a streak has its grade as soon as it has full marks', async ({ page, upload }) => {
  const platform = await upload('spaceman', { words: ['ox'], rounds: 'streak' });
  const { player, status } = await platform.enter(page, 'ann');
  await player.start();
  for (let word = 0; word < 10; word++) {
    await expect(status).toContainText('Full marks are for 10 words won with no hint.');
    await page.keyboard.type('ox');
    await player.button('Next word').click();
  }
  await expect(status).toHaveText('Best grade reported: 100/100. You have passed.');
});

test('a package that is opened for review reports nothing, and says so', async ({ page, upload }) => {
  const platform = await upload('spaceman', { words: ['moon'] });
  const { player, status, calls, leave } = await platform.enter(page, 'ann', {
    core: { lesson_mode: 'review' },
  });
  await player.start();
  await player.finish();
  await expect(status).toContainText('for viewing only');
  await leave();
  expect((await calls()).filter(({ name }) => name === 'LMSSetValue')).toEqual([]);
});

test('a place from another package is dropped with a word of why, and its grade stands', async ({
  page,
  upload,
}) => {
  const platform = await upload('spaceman', { words: ['moon'] });
  platform.records.set('ann', {
    suspend_data: '1.anotherlesson0.AAAA',
    core: { lesson_status: 'failed', score: { raw: '40' } },
  });
  const { player, status } = await platform.enter(page, 'ann');
  await expect(status).toContainText(/does not fit this game.*40\/100/);
  await player.start();
  await expect(status).not.toContainText('does not fit this game');
});

test('with no platform it plays, and says that nothing is reported', async ({ page, upload }) => {
  const platform = await upload('spaceman', { words: ['moon'] });
  await page.goto(platform.lessonUrl);
  const player = new Player(page, 'spaceman');
  await player.start();
  await player.finish();
  await expect(page.locator('main > p')).toHaveText(/nothing is reported/);
  await expectAccessible(page);
});

test('a pass mark that is not from 0 to 100 makes no package', async ({ page, site }, testInfo) => {
  await openMaker(page, site.url, 'spaceman', { words: WORDS });
  const downloads = [];
  page.on('download', (file) => downloads.push(file));
  for (const mark of ['', '101', '7.5']) {
    await page.getByLabel('Pass mark').fill(mark);
    await page.getByRole('button', { name: /SCORM/ }).click();
  }
  await page.getByLabel('Pass mark').fill('0');
  const platform = await servePlatform(await downloadFrom(page, /SCORM/, testInfo.outputDir));
  platform.close();
  expect([downloads.length, platform.manifest]).toEqual([1, expect.stringContaining('masteryscore>0<')]);
});
