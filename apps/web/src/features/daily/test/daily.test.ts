import { loadDaily } from '@orbit-arcade/spaceman-core';
import { describe, expect, test } from 'vitest';
import { createDevice, DAY, HOUR, MINUTE } from '../../../../test/device/device.js';
import { friendsGame, pack } from '../../../../test/device/links.js';

const { options: DAILY, theme: THEME } = await loadDaily('2027-03-13');
/** A friend's link to the daily of 13 March 2027, in which they scored 90. */
const FRIENDS_DAILY = `spaceman/#challenge=${pack(await friendsGame(DAILY, 'daily:spaceman:2027-03-13', 2))}`;
const deviceAt = (hour, minute) => createDevice({ at: new Date(2027, 2, 13, hour, minute) });

describe('the first try', () => {
  test('counts through a reload, later tries are practice, and days make a streak', async () => {
    const device = deviceAt(23, 50);
    const tab = await device.open('spaceman/#daily');
    await tab.start();
    const word = await tab.word();
    await tab.loseWord();
    await device.sleep(HOUR);
    await tab.reload();
    await tab.play('Carry on');
    expect(tab.text).toContain('Puzzle done!');

    await tab.start('Play again');
    expect(await tab.word()).toBe(word);
    expect(tab.text).toContain('Best 100');
    await tab.finish();
    expect(tab.text).toContain('Your first try: score 100. Now it is practice.');
    expect(tab.controls).toContain('Today’s puzzle');

    await tab.goto('');
    expect(tab.text).not.toContain('✓ Today');
    await tab.goto('spaceman/#daily');
    await tab.start();
    expect(await tab.word()).not.toBe(word);
    await tab.quit();
    await tab.goto('');
    expect(tab.text).toContain('✓ Played today 2 days in a row');
  });

  test('is what a daily shares: after practice, and when it is opened again', async () => {
    const tab = await createDevice().open('spaceman/#daily');
    await tab.start();
    await tab.loseEveryWord();
    const shared = await tab.share();
    expect(shared).toMatch(/daily puzzle, Saturday, March 13, 2027\n💥💥💥 0 points/);

    await tab.play('Play again');
    expect([tab.view.score, await tab.share()]).toEqual([150, shared]);
    await tab.reload();
    expect(await tab.share()).toBe(shared);
  });

  test('is told apart from practice that equals it', async () => {
    const tab = await createDevice().open('spaceman/#daily');
    await tab.play();
    expect(tab.text).toContain('Puzzle done!');
    await tab.play('Play again');
    expect(tab.text).toContain('Your first try: score 150. Now it is practice.');
    expect(tab.controls).toContain('Share first try');
  });

  test("is compared at once with a friend's link to the same daily", async () => {
    const tab = await createDevice().open('spaceman/#daily');
    await tab.start();
    await tab.press(/^Hint/);
    await tab.finish();
    await tab.goto(FRIENDS_DAILY);
    expect(tab.text).toContain('You win! First tries: you 140, your friend 90.');
  });

  test('that is lost in one tab cannot be won in another', async () => {
    const device = createDevice();
    const stale = await device.open('spaceman/#daily', { isDeaf: true });
    await stale.start();
    await stale.press('Pause');
    const loser = await device.open('spaceman/#daily');
    await loser.press('Carry on');
    await loser.loseEveryWord();

    stale.events.length = 0;
    await stale.press('Carry on');
    expect(stale.controls).toContain('Play again');
    expect(stale.text).toContain('Puzzle done!');
    expect(stale.events).toEqual([{ name: 'sync', detail: null }]);
    await stale.goto('progress/');
    expect(stale.played('Spaceman')).toBe(1);
    expect(device.records('best/')).toEqual({});
  });

  test('that was exported half-way goes on, and gets its score from a later export', async () => {
    const device = createDevice();
    const tab = await device.open('spaceman/#daily');
    async function exported() {
      await tab.goto('progress/#data');
      await tab.press('Export');
      return device.downloads.pop();
    }
    await tab.start();
    const halfWay = await exported();
    await tab.goto('spaceman/#daily');
    await tab.play('Carry on');
    const whole = await exported();

    const other = await createDevice().open('progress/#data');
    await other.pickFile('Import', halfWay);
    await other.goto('spaceman/#daily');
    expect(other.controls).toContain('Carry on');
    await other.goto('progress/#data');
    await other.pickFile('Import', whole);
    expect(other.text).toContain('Games added');
    await other.goto('');
    expect(other.text).toContain('✓ Today: 150');
  });

  test('outlasts a link within the page and Back, even with storage blocked', async () => {
    const device = Object.assign(createDevice(), { isStorageBlocked: true });
    const tab = await device.open('spaceman/');
    await tab.press('Today’s puzzle');
    expect(tab.text).toContain('first try counts');
    await tab.start();
    await tab.advance();
    await tab.back();
    await tab.press('Today’s puzzle');
    expect(tab.controls).toContain('Carry on');
    expect(tab.text).toContain('Daily ·');
    expect(device.storage).toEqual({});
  });
});

describe('midnight', () => {
  test("moves the daily and the home page, left on show, on to today's puzzle", async () => {
    const device = deviceAt(23, 55);
    const tab = await device.open('spaceman/#daily');
    await tab.play();
    const home = await device.open('');
    expect(home.text).toContain('✓ Today: 150');

    await device.sleep(10 * MINUTE);
    expect(home.text).not.toContain('✓ Today');
    expect(tab.text).toContain('first try counts');
    await tab.start();
    expect(tab.game.recording.seed).toBe('daily:spaceman:2027-03-14');
  });

  test("leaves a daily begun from a friend's link to be resumed, and to count for its own day", async () => {
    const device = deviceAt(23, 57);
    const tab = await device.open(FRIENDS_DAILY);
    await tab.start();
    await tab.press(/^Hint/);
    await device.sleep(6 * MINUTE);
    await tab.reload();
    await tab.play('Carry on');
    expect(tab.text).toContain('You win! First tries: you 140');
    expect(device.records('daily/')).toEqual({ 'daily/spaceman/2027-03-13': 140 });
  });

  test("does not hide a daily that another tab began from this tab's reload", async () => {
    const device = deviceAt(23, 50);
    const tab = await device.open('spaceman/#daily');
    await (await device.open('spaceman/#daily')).start();
    await tab.press('Carry on');
    await device.sleep(20 * MINUTE);
    await tab.reload();
    expect(tab.controls).toContain('Carry on');
  });
});

describe('a past day', () => {
  test('is offered if it is yesterday and unfinished, and its ending outlasts a reload', async () => {
    const device = createDevice();
    const tab = await device.open('spaceman/#daily');
    await tab.start();
    await tab.advance();
    await tab.goto('');
    await device.sleep(DAY);
    await tab.goto('spaceman/#daily');
    await tab.press('Finish yesterday’s puzzle');
    expect(tab.text).toContain('Daily · Mar 13');
    await tab.play('Carry on');
    await tab.reload();
    expect(tab.controls).toContain('Play again');
    await tab.press('Today’s puzzle');
    await tab.start();
    expect(tab.game.recording.seed).toBe('daily:spaceman:2027-03-14');
  });

  test('that was only begun counts in the streak and in the calendar alike', async () => {
    const device = createDevice();
    const tab = await device.open('spaceman/#daily');
    await tab.start();
    await tab.goto('');
    expect(tab.text).toContain('Started. Carry on!');
    await tab.goto('progress/');
    expect(tab.texts('.figure')).not.toContain('Days in a row 1');
    await device.sleep(DAY);
    expect(tab.texts('.figure')).toContain('Days in a row 1');
    await tab.goto('daily/');
    expect(tab.controls).toContain('Saturday, March 13, 2027: Spaceman');
  });

  test("that was played does not open its practice on the first try's ending", async () => {
    const device = createDevice();
    const tab = await device.open('spaceman/#daily');
    await tab.play();
    await tab.goto('');
    await device.sleep(DAY);
    await tab.goto('spaceman/#practice=2027-03-13');
    expect(tab.controls).toContain('Start');
  });

  test('is practice, which adds to no streak and sets no best', async () => {
    const device = createDevice();
    const tab = await device.open('daily/');
    for (const name of ['Previous month', /February 28, 2027/, 'Practise: Spaceman']) await tab.press(name);
    await tab.play();
    expect(tab.game.recording.seed).toBe('daily:spaceman:2027-02-28');
    await tab.press('That day’s puzzles');
    expect(tab.text).toContain('Not played. Best in practice: 150 points');
    expect([device.records('daily/'), device.records('best/')]).toEqual([{}, {}]);
  });

  test('shares its first try, however it goes in later practice', async () => {
    const tab = await createDevice().open('spaceman/#practice=2026-03-01');
    await tab.start();
    await tab.loseEveryWord();
    await tab.play('Play again');
    expect(await tab.share()).toContain('💥💥💥 0 points');
  });
});

test.each(['2027-03-13', '2027-03-14'])(
  "practice of %s, which is not past, opens today's daily",
  async (date) => {
    const tab = await createDevice().open(`spaceman/#practice=${date}`);
    expect(tab.text).toContain('Daily · Mar 13');
  },
);

test.each([
  ['spaceman/#daily=2026-02-30', 'no such date as “2026-02-30”'],
  ['wordfinder/#practice=2026-13-01', 'no such date'],
  ['daily/#day=2026-02-30', 'no such date'],
])('%s says what is wrong', async (path, message) => {
  const tab = await createDevice().open(path);
  expect(tab.texts('[role=alert]')).toEqual([expect.stringContaining(message)]);
});

test('the way to the next daily outlasts a replay and a tutorial', async () => {
  const tab = await createDevice().open('patternlight/#daily');
  await tab.play();
  await tab.press('Watch replay');
  await tab.press('Back to the results');
  expect(tab.text).toContain('Puzzle done!');
  await tab.start('Show me how');
  await tab.climb(2);
  expect(tab.said).toContain('You have got it!');
  expect(tab.controls).toContain('Next: Spaceman');
});

test("PatternLight's daily follows the player's pace, with the same lights", async () => {
  async function lightsAt(pace) {
    const tab = await createDevice().open('patternlight/');
    await tab.setUp('Speed', pace);
    await tab.goto('#daily');
    expect(tab.text).toContain('Daily · Mar 13');
    await tab.start();
    await tab.climb(3);
    expect(tab.game.recording.options.pace).toBe({ Slow: 'calm', Fast: 'brisk' }[pace]);
    return tab.hear();
  }
  expect(await lightsAt('Slow')).toEqual(await lightsAt('Fast'));
});

test('a daily tells its theme when asked, ends with a streak and a spread, and is shared as a short story', async () => {
  const device = createDevice({ at: new Date(2027, 2, 12, 12) });
  const tab = await device.open('spaceman/#daily');
  await tab.start();
  await tab.loseEveryWord();
  await device.sleep(DAY);
  await tab.start();
  await tab.loseWord();
  await tab.press('Next word');
  expect(tab.text).not.toContain(THEME);
  await tab.press('Tell me the theme');
  expect(tab.text).toContain(`Theme: ${THEME}`);
  await tab.finish();
  expect(tab.texts('.spread .figure, .spread .unseen')).toEqual([
    'Days in a row 2',
    'From 0: 1 day',
    'From 40: 0 days',
    'From 70: 0 days',
    'From 100: 1 day',
    'From 130: 0 days',
  ]);
  await tab.press('Share');
  expect(tab.field('Your result, to share').value).toBe(
    'Spaceman #79 · 100 points\n❌❌❌❌❌💥\n🔎🚀\n🚀\nhttp://arcade.test/spaceman/?visiting=en#day=2027-03-13',
  );
});

test.each(['wordfinder', 'patternlight'])(
  'the post of a %s daily has its number, and fits in 280 characters',
  async (game) => {
    const tab = await createDevice().open(`${game}/#daily`);
    if (tab.has('Got it')) await tab.press('Got it');
    await tab.play();
    await tab.press('Share');
    expect(tab.field('Your result, to share').value).toMatch(/^(?=.{1,280}$)\w+ #79 · .+\n(🟨{10}\n🌟|💔)/su);
  },
);

test.each([
  ['2027-03-12', 'Practice · Mar 12'],
  ['2027-03-13', 'Daily · Mar 13'],
  ['2027-03-14', 'Daily · Mar 14'],
])('a shared link of %s opens that day’s puzzle, in its language', async (date, caption) => {
  const tab = await createDevice().open(`spaceman/?visiting=fr#day=${date}`);
  await tab.start();
  expect([tab.game.recording.seed, tab.texts('.caption')]).toEqual([`daily:spaceman-fr:${date}`, [caption]]);
});

test('a first try that was begun before an upgrade gave its day another puzzle goes on, and counts', async () => {
  const { edition, options } = await loadDaily('2027-01-01');
  const played = await friendsGame(options, 'daily:spaceman:2027-03-13', 1, edition);
  const device = createDevice();
  const records = {
    'daily/spaceman/2027-03-13': 'started',
    'save/spaceman/earlier/0': { ...played, moves: played.moves.slice(0, 1) },
  };
  for (const [name, data] of Object.entries(records))
    device.storage[`orbit-arcade//${name}`] = JSON.stringify({ format: 1, data });
  const tab = await device.open('spaceman/#daily');
  await tab.play('Carry on');
  expect([tab.game.recording.edition, device.records('daily/')]).toEqual([
    'en-1',
    { 'daily/spaceman/2027-03-13': 140 },
  ]);
});
