import { describe, expect, test } from 'vitest';
import { command, openArcade } from '../../../../../server/test/arcade.js';
import { createDevice, HOUR } from '../../../../test/device/device.js';

/** A visitor at Spaceman, who has chosen streaks, which are ranked. */
async function visit() {
  const arcade = await openArcade('sqlite');
  const device = createDevice({ arcade });
  const tab = await device.open('spaceman/');
  await tab.setUp('Words in a game', 'Until I lose');
  return { arcade, device, tab };
}

async function joinAs(tab, name) {
  await tab.fill('Nickname', name);
  await tab.press('Join');
}

async function openScoreboard(tab) {
  await tab.press('Menu');
  await tab.press('Scoreboard');
}

async function joinAsAnn() {
  const visitor = await visit();
  await openScoreboard(visitor.tab);
  await joinAs(visitor.tab, 'Ann');
  expect(visitor.tab.text).toContain('You have joined');
  await visitor.tab.press('Play Spaceman');
  return visitor;
}

const caption = (tab) => tab.texts('.caption')[0];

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
    await tab.setUp('Difficulty', 'Expert');
    await playStreak(tab);
    expect(tab.text).toContain('You are number 1');
    await tab.start('Play again');
    expect(caption(tab)).toBe('Not for scoreboard');
  });

  test('that expires in mid-game makes it unranked, and strands no result', async () => {
    const { device, tab } = await joinAsAnn();
    await tab.start();
    await tab.winWord();
    expect(caption(tab)).toBe('Scoreboard game');
    await device.sleep(25 * HOUR);
    expect(caption(tab)).toBe('');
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
    expect(tab.text).toContain('Result saved. It will be sent later');
    await tab.comeOnline();
    expect(tab.text).toContain('You are number 1');
    expect(tab.text).not.toContain('Result saved');
  });

  test('outlasts a 401, as the key does, and both work once the server is right again', async () => {
    const { arcade, device, tab } = await joinAsAnn();
    device.refuse(/ \/(me|tickets\/)/, 401, 'unknown-key');
    await playStreak(tab);
    expect(tab.text).toContain('Join the scoreboard again to add this score');
    await tab.goto('progress/#data');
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
      'did not take a result. A game must be finished within 24 hours to go on the scoreboard.',
    );
    await tab.goto('progress/#history');
    expect(tab.controls.filter((name) => name.startsWith('Watch replay'))).toHaveLength(1);
  });
});

describe('joining', () => {
  test('says that a claimed game is on its way, until it arrives', async () => {
    const { device, tab } = await visit();
    await playStreak(tab);
    device.cutOff(/^PUT \/tickets\//);
    await tab.press('Put this score on the scoreboard');
    await joinAs(tab, 'Ann');
    expect(tab.text).toContain('has not reached the scoreboard yet');
    await tab.comeOnline();
    expect(tab.text).toContain('the scoreboard has your game');
  });

  test('in mid-game makes that game count', async () => {
    const { tab } = await visit();
    await tab.start();
    await openScoreboard(tab);
    await joinAs(tab, 'Bo');
    await tab.press('Play Spaceman');
    await tab.start('Carry on');
    expect(caption(tab)).toBe('Scoreboard game');
    await tab.loseWord();
    expect(tab.text).toContain('You are number 1');
  });

  test('asks the browser to keep its storage, which a visit does not', async () => {
    const { device, tab } = await visit();
    await openScoreboard(tab);
    expect(device.hasAskedToPersist).toBe(false);
    await joinAs(tab, 'Ann');
    expect(device.hasAskedToPersist).toBe(true);
  });
});

describe('the scoreboard’s page', () => {
  test('opens at the mode that is most like the player’s, and Play leads to the mode on show', async () => {
    const { tab } = await visit();
    await tab.setUp('Words in a game', '1');
    await tab.setUp('Difficulty', 'Expert');
    await tab.play();
    await openScoreboard(tab);
    expect(tab.picked('Kind of game')).toBe('Expert: 5-letter words in a row');
    await tab.pick('Kind of game', 'Beginner: 7-letter words in a row');
    await tab.reload();
    await tab.press('Play Spaceman');
    await tab.start();
    expect(tab.game.recording.options).toMatchObject({ difficulty: 'beginner', length: 7, rounds: 'streak' });
    expect(tab.url.hash).toBe('');
  });

  test('says when another game must be finished first, and loads again when the network is back', async () => {
    const { device, tab } = await visit();
    await tab.setUp('Words in a game', '1');
    await tab.start();
    await openScoreboard(tab);
    device.cutOff();
    await tab.press('Today');
    expect(tab.text).toContain('cannot be reached');
    await tab.comeOnline();
    expect(tab.text).toContain('Nobody is here yet');
    await tab.press('Play Spaceman');
    expect(tab.text).toContain('You have another game unfinished');
  });

  test('is offered only by a site that has one, and on another says so', async () => {
    const { tab } = await visit();
    await tab.goto('');
    expect(tab.all('.to-scoreboard:not(.absent)')).toHaveLength(1);
    const other = await createDevice().open('scoreboard/');
    expect(other.all('.to-scoreboard.absent')).toHaveLength(1);
    expect(other.text).toContain('This site has no scoreboard.');
  });
});

describe('a player', () => {
  test('who was deleted is not told that their game counts, and claims their result by joining again', async () => {
    const { arcade, device, tab } = await joinAsAnn();
    await arcade.call('DELETE /me', device.records().player.key);
    await tab.start();
    expect(caption(tab)).toBe('');
    await tab.winWord();
    await tab.press('Next word');
    await tab.loseWord();
    for (const name of [
      'Join the scoreboard again to add this score',
      'Forget this player',
      'Forget this player',
    ])
      await tab.press(name);
    await joinAs(tab, 'Bo');
    expect(tab.texts('tr')).toContain('1 Bo (you) 50');
  });

  test('who is hidden is told that their games are on no board', async () => {
    const { arcade, tab } = await joinAsAnn();
    await command(['hide', 'Ann'], { DATABASE_URL: arcade.DATABASE_URL }).ended;
    await tab.reload();
    await tab.start();
    expect(caption(tab)).toBe('');
    await openScoreboard(tab);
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
    expect(tab.text).toContain('Not all of your games and best scores have come yet');
    expect(tab.field('Nickname').value).toBe('Bo');
  });
});

test('only Safari is warned that it may erase what is stored', async () => {
  const device = createDevice();
  const tab = await device.open('progress/#data');
  expect(tab.text).toContain('Your data');
  expect(tab.text).not.toContain('stay away for a week');
  device.userAgent =
    'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1';
  await tab.reload();
  expect(tab.text).toContain('stay away for a week. Export a copy');
});
