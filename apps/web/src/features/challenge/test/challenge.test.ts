import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createDevice } from '../../../../test/device/device.js';
import { friendsGame, pack } from '../../../../test/device/links.js';

const challenge = async (misses) => `spaceman/#challenge=${pack(await friendsGame({}, 'a', misses))}`;
const GOLDEN = new URL('../../../../../../packages/spaceman-core/test/golden/en-1.json', import.meta.url);
const [{ recording: golden }] = JSON.parse(readFileSync(GOLDEN, 'utf8'));

describe('a challenge', () => {
  test("shows the player's own best, and neither sets nor announces one", async () => {
    const device = createDevice();
    const tab = await device.open('spaceman/');
    await tab.start();
    await tab.press(/^Hint/);
    await tab.finish();

    await tab.goto(await challenge(3));
    await tab.start();
    expect(tab.text).toContain('Best 40');
    tab.events.length = 0;
    await tab.finish();
    expect(tab.text).toContain('Practice does not count as a best');
    expect([tab.view.score, tab.heard('notice')]).toEqual([50, []]);
    expect(Object.values(device.records('best/'))).toEqual([40]);
  });

  test('compares first tries, and that outlasts a replay, Back, practice and a reload', async () => {
    const comparison = 'Your friend wins. First tries: you 0, your friend 40.';
    const tab = await createDevice().open(await challenge(1));
    await tab.start();
    await tab.loseWord();
    await tab.press('Compare');
    expect(tab.texts('dialog')[0]).toMatch(/You 0.*Your friend 40/);
    await tab.press('Watch replay: Your friend');
    expect(tab.text).toContain('Replay: score 40');
    await tab.back();
    expect(tab.text).toContain(comparison);

    await tab.play('Play again');
    expect(tab.text).toContain(comparison);
    await tab.reload();
    expect(tab.text).toContain(comparison);
  });

  test('that is quit has used up its first try, and the question says so', async () => {
    const tab = await createDevice().open(await challenge(1));
    await tab.start();
    await tab.press('Quit');
    expect(tab.texts('[role=alertdialog]')[0]).toContain('no score to compare');
    await tab.press('Quit');
    expect(tab.said).toBe('');
    await tab.play();
    expect(tab.text).toContain('Score to beat: 40. Your first try was not finished');
  });

  test('that comes back to its sender is set against the game that they sent', async () => {
    const tab = await createDevice().open('spaceman/');
    await tab.start();
    await tab.loseWord();
    await tab.goto(/http\S+/.exec(await tab.share())[0]);
    expect(tab.text).toContain('First tries: you 0, your friend 0.');
    await tab.play();
    expect(tab.text).toContain('First tries: you 0, your friend 0.');
  });
});

describe('a link', () => {
  test('opens with a full stop after it', async () => {
    const tab = await createDevice().open('spaceman/#daily.');
    expect(tab.text).toContain('first try counts');
  });

  test('opens without its last underscore', async () => {
    const linkOf = (title) => pack({ title, options: {} });
    const titles = Array.from({ length: 2000 }, (_, week) => `Week ${week}`);
    const title = titles.find((each) => linkOf(each).endsWith('_'));
    const tab = await createDevice().open(`spaceman/#own=${linkOf(title).slice(0, -1)}`);
    expect(tab.text).toContain(title);
  });

  test.each([
    ['is cut off', `challenge=${pack(golden).slice(0, -9)}`, 'damaged or cut off'],
    ['is of no known kind', 'chalenge=1.abc', 'damaged or cut off'],
    ['holds nothing', `own=${pack(null)}`, 'damaged or cut off'],
    ['is too long', `own=1.${'A'.repeat(250_000)}`, 'too long'],
    ['is forged', `challenge=${pack({ ...golden, seed: 'other' })}`, 'do not add up'],
    [
      'is of an unknown edition',
      `challenge=${pack({ ...golden, edition: 'en-9' })}`,
      'edition of Spaceman that this site does not have',
    ],
    ["is to another device's history", 'history=gone', 'not on this device'],
  ])('that %s gets a clear message and a way home', async (_, fragment, message) => {
    const device = createDevice();
    const tab = await device.open(`spaceman/#${fragment}`);
    expect(tab.texts('[role=alert]')).toEqual([expect.stringContaining(message)]);
    expect(tab.game).toBeNull();
    expect(tab.find('Go to the arcade').href).toBe(device.url);
  });
});

test('a friend’s ghost runs by game time, and shows no letter', async () => {
  const played = await friendsGame({ rounds: 2 }, 'race', 0);
  const recording = {
    ...played,
    moves: played.moves.map(([, action], move) => [(move + 1) * 1000, action]),
    elapsed: played.moves.length * 1000,
  };
  const firstWordEnds = played.moves.findIndex(([, { type }]) => type === 'next') * 1000;
  const device = createDevice();
  const tab = await device.open(`spaceman/#challenge=${pack(recording)}`);
  const race = () => tab.texts('ghost-race b');
  await device.wait(60_000);
  await tab.start();
  await device.wait(firstWordEnds - 500);
  expect(race()).toEqual(['0', '0']);
  await device.wait(1000);
  tab.game.pause();
  await device.wait(60_000);
  expect(race()).toEqual(['0', '50']);
  tab.game.resume();
  await tab.winWord();
  await device.wait(60_000);
  expect([race(), tab.texts('ghost-race')[0].match(/[a-z]+/gi)]).toEqual([
    ['50', '🏁 100'],
    ['You', 'Your', 'friend'],
  ]);
});
