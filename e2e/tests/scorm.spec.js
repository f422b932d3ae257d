import { answersIn } from '../../apps/web/test/learning-platform.js';
import { downloadFrom, openMaker } from '../support/maker.js';
import { servePlatform } from '../support/platform.js';
import { Player } from '../support/player.js';
import { expect, expectAccessible, test as base } from '../support/test.js';

const WORDS = ['comet', 'ice cream', 'moon', 'orbit'];

const test = base.extend({
  /** Makes a package in the maker, as a teacher would, and puts it on a platform. */
  async upload({ page, site }, use, testInfo) {
    let platform;
    await use(async (game, options) => {
      await openMaker(page, site.url, game, options);
      await page.getByText('Or download it').click();
      await page.getByLabel('Pass mark').fill('60');
      platform = await servePlatform(await downloadFrom(page, /SCORM/, testInfo.outputDir), game);
      return platform;
    });
    platform?.close();
  },
});

test('a pupil leaves part-way, comes back on another device, finishes, and has a grade', async ({
  browser,
  page,
  upload,
}) => {
  const platform = await upload('spaceman', { words: WORDS });
  const first = await platform.enter(page, 'ann');
  await expect(first.status).toHaveText('Pass mark: 60/100. Full marks are for 4 words won with no hint.');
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
  await second.player.button('Carry on').click();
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

test('with no platform it plays, and says that nothing is reported', async ({ page, upload }) => {
  const platform = await upload('spaceman', { words: ['moon'] });
  await page.goto(platform.lessonUrl);
  const player = new Player(page, 'spaceman');
  await player.start();
  await player.finish();
  await expect(page.locator('main > p')).toHaveText(/nothing is reported/);
  await expectAccessible(page);
});
