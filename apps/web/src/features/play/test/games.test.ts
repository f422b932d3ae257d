// What each game shows as it is played on its page.
import { loadLexicon } from '@orbit-arcade/words';
import { describe, expect, test } from 'vitest';
import { createDevice, MINUTE } from '../../../../test/device/device.js';

describe('Spaceman', () => {
  async function start(properties) {
    const tab = await createDevice().open('spaceman/');
    await tab.set(properties);
    await tab.start();
    return tab;
  }

  test('moves its clock 6 s when the page is frozen for 6 s, and running out loses the word', async () => {
    const tab = await createDevice().open('spaceman/');
    await tab.setUp('Time for each word', '30 sec');
    await tab.start();
    await tab.device.sleep(6000);
    expect(tab.texts('[role=timer]')[0]).toContain('0:24');
    await tab.device.wait(24_000);
    expect(tab.said).toMatch(/^Time is up\. Kaboom!/);
  });

  test('takes a guess for a hint, and ends a streak at the first lost word', async () => {
    const tab = await start({ rounds: 'streak' });
    await tab.press(/^Hint/);
    expect(tab.texts('[part=stage]')[0]).toContain('4 wrong guesses left');
    await tab.winWord();
    await tab.press('Next word');
    await tab.loseWord();
    expect(tab.headings).toContain('1 word in a row');
    expect([/: Won$/, /: Missed$/].map((name) => tab.find(name).textContent.match(/[✓✗]/)[0])).toEqual([
      '✓',
      '✗',
    ]);
    expect(tab.view).toMatchObject({ phase: 'over', score: 40 });
  });

  test('has its word in neither the shadow DOM nor any event before the end', async () => {
    const tab = await start({ words: [{ word: 'quasar', clue: 'A quasar is bright' }] });
    await tab.type('quzas');
    const { innerHTML } = tab.game.shadowRoot;
    expect(innerHTML).toContain('is bright');
    expect(tab.heard('move')).toHaveLength(5);
    expect(innerHTML + tab.game.shadowRoot.textContent + JSON.stringify([tab.view, tab.events])).not.toMatch(
      /quasar/i,
    );
  });

  test('moves the launch along on a hit and lights a part on a miss, while time stands still', async () => {
    const tab = await start({ words: ['comet'] });
    await tab.type('coz');
    expect([tab.all('.lamp.on').length, tab.all('.warning').length]).toEqual([2, 1]);
  });

  test('has a headline of the whole game, and not of its last word', async () => {
    const tab = await start({ rounds: 3 });
    for (let word = 0; word < 2; word++) {
      await tab.loseWord();
      await tab.press('Next word');
    }
    await tab.winWord();
    expect(tab.headings).toEqual(['1 of 3 words']);
  });

  async function win(tab, length) {
    tab.game.choose({ length });
    await tab.start(/^(Start|Play again)$/);
    await tab.winWord();
    expect(tab.controls).toContain('Play again');
    return /(\d+) words in a row/.exec(tab.texts('.stage')[0])?.[1];
  }

  test('keeps a run of wins for each mode, which a quit ends', async () => {
    const tab = await createDevice().open('spaceman/');
    expect([await win(tab, 5), await win(tab, 6), await win(tab, 5)]).toEqual([undefined, undefined, '2']);
    await tab.start('Play again');
    await tab.advance();
    await tab.quit();
    expect(await win(tab, 5)).toBeUndefined();
  });

  test('carries on a run that was stored with no mode, in the first mode alone', async () => {
    const device = createDevice();
    device.storage['orbit-arcade//run/spaceman'] = '{"format":1,"data":3}';
    const tab = await device.open('spaceman/');
    expect([await win(tab, 5), await win(tab, 6)]).toEqual(['4', undefined]);
    expect(device.records('run/')).toEqual({
      'run/spaceman/medium-5-untimed-1': 4,
      'run/spaceman/medium-6-untimed-1': 1,
    });
  });
});

describe('Wordfinder', () => {
  const open = () => createDevice().open('wordfinder/');
  const tiles = (tab) => tab.all('[aria-label="Your letters"] button');
  const letters = (tab, group) => tab.texts(`[aria-label="${group}"] button`);
  const emptyHolders = (tab) => tab.controls.filter((name) => /^Box.*empty/.test(name)).length;
  const shortestFirst = (words) => words.toSorted((a, b) => a.length - b.length || a.localeCompare(b));
  async function tap(tab, places) {
    for (const place of places) await tab.press(tiles(tab)[place]);
  }

  test('shows the way to the next rank, and celebrates a rank, the long word and the tenth word', async () => {
    const tab = await open();
    await tab.set({ seed: 'a', minutes: 3 });
    await tab.start();
    expect(tab.text).toContain('9 points to Pilot');
    const all = shortestFirst(await tab.rackWords());
    const longWord = (await loadLexicon()).solve(tab.view.rack.join('')).find(({ length }) => length === 7);
    for (const word of [...all.slice(0, 8), longWord, all[8]]) await tab.submit(word);
    const verdicts = tab.heard('notice').map(({ title }) => title);
    expect([verdicts[2], verdicts[8], verdicts[9]]).toEqual([
      'New rank: Pilot! +4',
      'Every letter! +7',
      expect.stringMatching(/^Ten words!/),
    ]);

    expect(tab.text).toContain('10 of 10 found');
    await tab.type(tab.view.rack[0]);
    expect(tab.text).toMatch(/\b0 of 10 found/);
    await tab.finish();
    expect(tab.text).toContain('You reached Navigator.');
    expect(tab.names('[role=img]')).toContain(`${longWord}, which you found`);
  });

  test("lets a cleared rack's words leave by themselves", async () => {
    const tab = await open();
    await tab.start();
    for (const word of (await tab.rackWords()).slice(0, 10)) await tab.submit(word);
    expect(tab.text).toContain('10 of 10 found');
    await tab.device.wait(3000);
    expect(tab.text).toMatch(/\b0 of 10 found/);
  });

  test('tells, after a game, how to play the game that its Start deals', async () => {
    const tab = await open();
    await tab.play();
    await tab.setUp('Goal', 'Find them all');
    await tab.press('How to play');
    expect(tab.text).toContain('Find all the hidden words.');
    expect(tab.text).toContain('Ranks, by how many of the hidden words you find');
  });

  test('switches one-tap placing on after three tiles tapped running, unless the player has switched it off', async () => {
    const tab = await open();
    await tab.start();
    const rack = letters(tab, 'Your letters');
    await tap(tab, [2, 0, 1, 3]);
    expect(letters(tab, 'Your word')).toEqual([rack[2], rack[0], rack[1], rack[3], '', '', '']);
    expect(tab.texts('[part=notice]')[0]).toContain('turn this off in Settings');
    await tab.pressTwice('Delete a letter');
    expect(emptyHolders(tab)).toBe(5);

    await tab.press('Clear word');
    await tab.setUp('Place letters with one tap', 'Off');
    await tap(tab, [0, 1, 2]);
    expect(emptyHolders(tab)).toBe(7);
  });

  test('keeps its word about one-tap placing through the next verdict', async () => {
    const tab = await createDevice().open('host/', { markup: '<wordfinder-game></wordfinder-game>' });
    await tab.start();
    await tap(tab, [0, 1, 2]);
    await tab.press('Check word');
    expect(tab.texts('[part=notice]')).toEqual([
      expect.stringContaining('Now one tap places a letter'),
      'Too short',
    ]);
  });

  test('as a puzzle takes hints, asks before Finish, and ends by itself when its last slot is filled', async () => {
    const tab = await open();
    await tab.press('Close');
    await tab.setUp('Goal', 'Find them all');
    await tab.start();
    const words = shortestFirst(await tab.rackWords());
    expect(tab.all('[role=timer]')).toEqual([]);
    await tab.press(/^Hint/);
    expect(tab.names('[role=img]').join()).toMatch(new RegExp(`4 letters, beginning ${words[0][0]}`, 'i'));
    await tab.press('Finish');
    expect(tab.text).toContain(`${words.length} words are still hidden.`);
    await tab.press('Keep playing');
    for (const word of words) await tab.submit(word);
    expect(tab.headings).toContain(`All ${words.length} words!`);
    expect(tab.view.score).toBe(words.join('').length - 1);
  });

  test('has its goal fixed by a host that fixes the timer, and as a puzzle has no timer to choose', async () => {
    const tab = await open();
    const groups = (wanted) => tab.texts('dialog legend').filter((name) => wanted.test(name));
    await tab.press('Settings');
    await tab.choose('Goal', 'Find them all');
    expect(groups(/Goal|Timer/)).toEqual(['Goal']);
    await tab.set({ minutes: 3 });
    expect(groups(/Goal|Timer|Letters/)).toEqual(['Letters']);
  });

  test("uses a host's text for a right word, the name and Start in their special cases too", async () => {
    const messages = JSON.stringify({ title: 'Mots', correct: 'Oui {points}', start: 'Jouer' });
    const markup = `<wordfinder-game seed="a" minutes="none" messages='${messages}'></wordfinder-game>`;
    const tab = await createDevice().open('host/', { markup });
    await tab.press('Close');
    expect(tab.texts('.logo')).toEqual(['MOTS']);
    await tab.start('Jouer');
    for (const word of shortestFirst(await tab.rackWords()).slice(0, 10)) await tab.submit(word);
    expect(tab.heard('notice').at(-1).title).toMatch(/^Oui \d$/);
    await tab.press('Finish');
    await tab.press('Finish');
    expect(tab.controls).toContain('Jouer');
  });

  test('with no timer ends with Finish, which asks; Quit records nothing, and the best follows the mode', async () => {
    const tab = await open();
    await tab.setUp('Timer', 'No timer');
    await tab.start();
    await tab.advance();
    await tab.quit();
    expect(tab.text).not.toContain('Best');
    expect(tab.device.records('best/')).toEqual({});

    await tab.start();
    await tab.advance();
    const { score } = tab.view;
    await tab.press('Finish');
    expect(tab.game.outcome).toBeNull();
    await tab.press('Finish');
    await tab.start('Play again');
    expect(tab.text).toContain(`Best ${score}`);
    await tab.press('Quit');
    await tab.setUp('Letters', '8');
    await tab.start();
    expect(tab.text).not.toContain('Best');
  });

  test('asks before the timer is changed in mid-game, and choosing the same one does nothing', async () => {
    const tab = await open();
    await tab.start();
    await tab.press('Settings');
    await tab.choose('Timer', '5 min');
    await tab.choose('Timer', '3 min');
    await tab.press('Keep playing');
    expect(tab.field('5 min').checked).toBe(true);
    expect(tab.view).not.toBeNull();
    await tab.choose('Timer', '3 min');
    await tab.press('Quit');
    await tab.press('Close');
    expect(tab.text).toContain('You have 3 minutes');
    expect(tab.view).toBeNull();
  });

  test('saved with 10 s left comes back paused a minute later, with its rack hidden, and ends once', async () => {
    const tab = await open();
    await tab.start();
    await tab.device.sleep(290_000);
    await tab.reload();
    await tab.device.sleep(MINUTE);
    expect(tiles(tab)).toEqual([]);
    await tab.press('Carry on');
    expect([tiles(tab).length, tab.texts('[role=timer]')]).toEqual([7, ['0:10']]);
    await tab.device.wait(20_000);
    expect(tab.heard('end')).toHaveLength(1);
  });

  test('keeps its tiles where they were, and its shuffle, through a reload', async () => {
    const tab = await open();
    await tab.start();
    await tab.press('Shuffle');
    await tab.type(tab.view.rack.slice(0, 3));
    await tab.press(/^Box 2,/);
    const table = () => [letters(tab, 'Your word'), letters(tab, 'Your letters')];
    const before = table();
    expect(before[0].filter(Boolean)).toHaveLength(2);
    await tab.reload();
    await tab.press('Carry on');
    expect(table()).toEqual(before);
  });
});

describe('PatternLight', () => {
  const open = () => createDevice().open('patternlight/');
  /** The events that tell a host of a game. */
  const news = (tab) => tab.events.filter(({ name }) => name !== 'pause');

  test('shows the way through a turn, says when a reshow is new, and shows which pad was right', async () => {
    const tab = await open();
    await tab.start();
    await tab.climb(2);
    await tab.type(`${(await tab.hear())[0] + 1}`);
    expect(tab.all('.dots i').map(({ className }) => className)).toEqual(['done', '', '']);
    await tab.press('New lights (3 left)');
    expect(tab.texts('[part=stage]')[0]).toContain('Here are new lights.');
    const colour = ['Red', 'Gold', 'Green', 'Blue'][(await tab.hear())[0]];
    await tab.miss();
    await tab.device.wait(60_000);
    const pressed = { Red: 'Gold', Gold: 'Green', Green: 'Blue', Blue: 'Red' }[colour];
    expect(tab.texts('.comparison b'), 'The miss stays on show').toEqual([pressed, colour]);
    expect(tab.said).toContain(`Light 1 was ${colour}, and you pressed ${pressed}.`);
    expect(tab.names('.was-right')).toEqual([expect.stringMatching(`^${colour}`)]);
    await tab.reload();
    await tab.start('Carry on');
    await tab.device.wait(60_000);
    expect(tab.texts('.comparison b')).toEqual([pressed, colour]);
    await tab.climb(1);
    expect(tab.controls).toContain('New lights (2 left)');
    expect(tab.game.recording.elapsed, 'The wait is not game time').toBeLessThan(30_000);
  });

  test('trains for ten turns, from near the player’s usual level, in a mode of its own', async () => {
    const tab = await open();
    await tab.start();
    await tab.climb(6);
    await tab.finish();
    await tab.set({ goal: 'train' });
    await tab.start();
    expect([tab.view.level, tab.text]).toEqual([5, expect.stringContaining('Turn 1 of 10')]);
    await tab.climb(1);
    await tab.finish();
    expect([
      tab.game.outcome.score,
      tab.device.records('best/')['best/patternlight/fresh-forward-normal-train'],
    ]).toEqual([5, 5]);
  });

  test('ignores presses during the showing, and after a restart plays only the new sequence', async () => {
    const tab = await open();
    await tab.start();
    await tab.climb(2);
    await tab.device.wait(2000);
    await tab.type('12341234');
    expect(tab.view).toMatchObject({ phase: 'showing', hearts: 3 });
    await tab.quit();
    await tab.start();
    expect(await tab.hear()).toHaveLength(1);
    await tab.device.wait(10_000);
    expect(tab.view).toMatchObject({ phase: 'repeating', lit: null });
    await tab.finish();
    await tab.type('1234');
    expect(tab.view.hearts).toBe(0);
  });

  test('saved mid-showing comes back paused a minute later, shows again for free, and ends once', async () => {
    const tab = await open();
    await tab.start();
    await tab.climb(1);
    await tab.device.wait(2000);
    await tab.reload();
    await tab.device.sleep(MINUTE);
    await tab.press('Carry on');
    expect(tab.view).toMatchObject({ phase: 'watching', level: 2, hearts: 3, reshowsLeft: 2 });
    await tab.finish();
    expect(tab.heard('end')).toHaveLength(1);
  });

  test('with steady hands ignores a second press of a pad within 300 ms', async () => {
    const tab = await open();
    await tab.set({ seed: 'a' });
    await tab.setUp(/^Count a double tap/, 'On');
    await tab.start();
    await tab.climb(2);
    const key = `${(await tab.hear())[0] + 1}`;
    const moves = [];
    for (const pause of [0, 299, 1]) {
      await tab.device.wait(pause);
      await tab.type(key);
      moves.push(tab.game.recording.moves.length);
    }
    expect(moves).toEqual([4, 4, 5]);
  });

  test('has no new best for a game in which nothing was remembered', async () => {
    const tab = await open();
    await tab.play();
    expect(tab.headings).toContain('Have another go');
    expect(tab.text).not.toMatch(/best/i);
    expect(tab.heard('notice')).toEqual([]);
  });

  test('spends no reshow unannounced after its help', async () => {
    const tab = await open();
    await tab.start();
    await tab.hear();
    const { reshowsLeft } = tab.view;
    await tab.press('How to play');
    await tab.press('Close');
    expect(tab.texts('[part=window]')[0]).toMatch(/extra look/);
    expect(tab.view.reshowsLeft).toBe(reshowsLeft);
    expect(tab.controls).toContain('Carry on');
  });

  describe('has a tutorial that', () => {
    test('shows a sequence to repeat, and scores nothing', async () => {
      const tab = await open();
      await tab.start('Show me how');
      await tab.climb(2);
      expect(tab.said).toContain('You have got it!');
      expect(tab.text).not.toMatch(/best/i);
      expect([news(tab), tab.game.recording]).toEqual([[], null]);
    });

    test('ends on the start screen, even after a game', async () => {
      const tab = await open();
      await tab.play();
      expect(tab.controls).toContain('Share');
      await tab.start('Show me how');
      await tab.climb(2);
      expect(tab.controls).toContain('Start');
      expect(tab.controls.join()).not.toContain('Share');
    });

    test('cannot be lost, and explains backwards play', async () => {
      const tab = await open();
      await tab.set({ order: 'reverse' });
      await tab.start('Show me how');
      for (let miss = 0; miss < 4; miss++) {
        await tab.miss();
        expect(tab.headings).toContain('Not quite');
        expect(tab.texts('[part=stage]')[0]).toContain('You pressed');
      }
      await tab.hear();
      expect(tab.texts('[part=stage]')[0]).toContain('the last light first');
      expect(news(tab)).toEqual([]);
    });

    test('waits under a window before it begins again, and speaks of no reshow', async () => {
      const tab = await open();
      await tab.start('Show me how');
      await tab.hear();
      await tab.press('Pause');
      expect(tab.text).not.toContain('reshow');
      await tab.press('Carry on');
      for (const cover of ['How to play', 'Menu']) {
        await tab.finish();
        await tab.press(cover);
        await tab.device.wait(10_000);
        expect(tab.view.phase).toBe('over');
        await tab.press('Close');
        await tab.device.wait(10_000);
        expect(tab.view.phase).not.toBe('over');
      }
    });
  });
});
