import { describe, expect, test } from 'vitest';
import { command, openArcade } from '../../../../../server/test/arcade.js';
import { createDevice, HOUR } from '../../../../test/device/device.js';

/** A visitor at Spaceman, who has chosen streaks, which are ranked. */
async function visit() {
  const arcade = await openArcade('sqlite');
  const device = createDevice({ arcade });
  const tab = await device.open('spaceman/');
  await tab.setUp('Words in a game', 'Streak');
  return { arcade, device, tab };
}

async function joinAs(tab, name) {
  await tab.fill('Nickname', name);
  await tab.press('Join');
}

async function joinAsAnn() {
  const visitor = await visit();
  await visitor.tab.press(/^Scoreboard/);
  await joinAs(visitor.tab, 'Ann');
  expect(visitor.tab.text).toContain('You have joined');
  await visitor.tab.press('Close');
  return visitor;
}

/** A streak of one word, for 50. */
async function playStreak(tab) {
  await tab.start();
  await tab.winWord();
  await tab.press('Next word');
  await tab.loseWord();
}

describe('a ticket', () => {
  test('is not left behind by a game that is quit', async () => {
    const { device, tab } = await joinAsAnn();
    for (let game = 0; game < 3; game++) {
      await tab.start();
      expect(Object.keys(device.records('ticket/'))).toHaveLength(1);
      await tab.press('Quit');
    }
    expect(device.records('ticket/')).toEqual({});
  });

  test('ranks a change of option at once, and the page says when the next has not come', async () => {
    const { device, tab } = await joinAsAnn();
    device.stall(/^POST \/tickets$/);
    await tab.choose('Difficulty', 'Expert');
    await playStreak(tab);
    expect(tab.text).toContain('Your rank: 1');
    expect(tab.controls).toContain('Scoreboard: Unranked');
  });

  test('that expires in mid-game makes it unranked, and strands no result', async () => {
    const { device, tab } = await joinAsAnn();
    await tab.start();
    await tab.winWord();
    expect(tab.controls).toContain('Scoreboard: Ranked');
    await device.sleep(25 * HOUR);
    expect(tab.controls).toContain('Scoreboard: Unranked');
    await tab.press('Next word');
    await tab.loseWord();
    expect(tab.controls).toContain('Play again');
    expect(device.records('unsent/')).toEqual({});
  });

  test('is not waited for: with a server that never answers, a game starts at once and plays as before', async () => {
    const { device, tab } = await joinAsAnn();
    device.stall();
    await tab.reload();
    await playStreak(tab);
    expect(tab.texts('[part=results]')[0]).toContain('New best!');
  });
});

describe('a result', () => {
  test('is kept while there is no network, and that gives way to its rank when there is', async () => {
    const { device, tab } = await joinAsAnn();
    device.cutOff();
    await playStreak(tab);
    expect(tab.text).toContain('Result kept, to send later');
    await tab.comeOnline();
    expect(tab.text).toContain('Your rank: 1');
    expect(tab.text).not.toContain('Result kept');
  });

  test('outlasts a 401, as the key does, and both work once the server is right again', async () => {
    const { arcade, device, tab } = await joinAsAnn();
    device.refuse(/ \/(me|tickets\/)/, 401, 'unknown-key');
    await playStreak(tab);
    expect(tab.text).toContain('Join again to rank this game');
    await tab.goto('progress/');
    expect(tab.text).toContain('does not know this player just now');
    expect(tab.text).toContain('Results that the scoreboard does not have yet: 1.');

    device.reconnect();
    await tab.reload();
    expect(await arcade.rows()).toEqual(['1 Ann 50']);
    expect(tab.text).not.toMatch(/does not (know|have)/);
  });

  test('that comes too late stays in the history, and the player is told', async () => {
    const { device, tab } = await joinAsAnn();
    device.refuse(/^PUT \/tickets\//, 410, 'expired');
    await playStreak(tab);
    expect(tab.texts('.swal2-toast')[0]).toContain(
      'did not take a result. A game must be finished within 24 hours of being dealt.',
    );
    await tab.goto('progress/');
    expect(tab.controls.filter((name) => name.startsWith('Watch'))).toHaveLength(1);
  });
});

describe('joining', () => {
  test('says that a claimed game is on its way, until it arrives', async () => {
    const { device, tab } = await visit();
    await playStreak(tab);
    device.cutOff(/^PUT \/tickets\//);
    await tab.press(/^Scoreboard/);
    await joinAs(tab, 'Ann');
    expect(tab.text).toContain('has not reached the board yet');
    await tab.comeOnline();
    expect(tab.text).toContain('the scoreboard has your game');
  });

  test('in mid-game says that the game counts', async () => {
    const { tab } = await visit();
    await tab.start();
    await tab.press(/^Scoreboard/);
    await joinAs(tab, 'Bo');
    expect(tab.text).toContain('The game that you are playing counts.');
  });

  test('asks the browser to keep its storage, which a visit does not', async () => {
    const { device, tab } = await visit();
    await tab.press(/^Scoreboard/);
    expect(device.hasAskedToPersist).toBe(false);
    await joinAs(tab, 'Ann');
    expect(device.hasAskedToPersist).toBe(true);
  });
});

describe('a player', () => {
  test('who was deleted is not told "Ranked", and claims their result by joining again', async () => {
    const { arcade, device, tab } = await joinAsAnn();
    await arcade.call('DELETE /me', device.records().player.key);
    await playStreak(tab);
    expect(tab.controls).toContain('Scoreboard: Can rank');
    for (const name of ['Join again to rank this game', 'Forget this player', 'Forget this player'])
      await tab.press(name);
    await joinAs(tab, 'Bo');
    expect(tab.texts('tr')).toContain('1 Bo (you) 50');
  });

  test('who is hidden is told that their games are on no board', async () => {
    const { arcade, tab } = await joinAsAnn();
    await command(['hide', 'Ann'], { DATABASE_URL: arcade.DATABASE_URL }).ended;
    await tab.reload();
    await tab.press('Scoreboard: Unranked');
    expect(tab.text).toContain('has hidden this player');
  });

  test('is asked before a recovery link replaces them, and is not told of bests that failed to load', async () => {
    const { arcade, device, tab } = await joinAsAnn();
    const link = `progress/#recover=${await arcade.join('Bo')}`;
    await tab.goto(link);
    expect(tab.texts('dialog')[0]).toMatch(/plays as Ann.*switches to Bo/);
    await tab.press('Cancel');
    expect(tab.field('Nickname').value).toBe('Ann');

    device.cutOff(/^PATCH \/me/);
    await tab.goto(link);
    await tab.press('Link it');
    expect(tab.text).toContain('Your bests could not be fetched yet');
    expect(tab.field('Nickname').value).toBe('Bo');
  });
});

test('only Safari is warned that it may erase what is stored', async () => {
  const device = createDevice();
  const tab = await device.open('progress/');
  expect(tab.text).toContain('Your data');
  expect(tab.text).not.toContain('stay away for a week');
  device.userAgent =
    'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1';
  await tab.reload();
  expect(tab.text).toContain('stay away for a week. Export a copy');
});
