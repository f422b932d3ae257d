import { strFromU8, unzipSync } from 'fflate';
import { Scorm12API } from 'scorm-again/scorm12';
import { describe, expect, test } from 'vitest';
import { createDevice } from '../../../../test/device/device.js';
import { pack } from '../../../../test/device/links.js';
import { answersIn, checkVisit, recordFor, runPlatform } from '../../../../test/learning-platform.js';

const PASSED = 'Best grade reported: 100/100. You have passed.';
const NOT_TAKEN = 'has not taken your latest work';
const status = (player) => player.texts('main > [role=status]')[0];

async function openMaker(game, options, title = '') {
  const maker = await createDevice().open(`make/#${game}=${pack({ title, options })}`);
  await maker.press('3. Share');
  return maker;
}

/** Makes a package, and puts it on a platform. Its pupils share one computer. */
async function upload(game, options, passMark = 70) {
  const maker = await openMaker(game, options);
  // A tab has its own copy of the script and the words, and zipping them would be much of each test's work.
  maker.device.intercept = () => Response.json({ script: '', notices: '' });
  await maker.fill(/^Pass mark/, String(passMark));
  await maker.press('Download a SCORM package');
  const files = unzipSync(new Uint8Array(await maker.device.downloads[0].arrayBuffer()));
  const records = new Map();
  const device = createDevice();

  async function enter(pupil, { core, failing = '' } = {}) {
    const kept = recordFor(pupil, strFromU8(files['imsmanifest.xml']), records.get(pupil), core);
    const player = await device.open(`${game}.html`, {
      html: strFromU8(files['index.html']),
      prepare: ({ window }) => runPlatform(Scorm12API, kept, failing, window),
    });

    /** Closes the lesson, and gives what the platform is left with. */
    function leave() {
      player.close();
      checkVisit(player.window.calls);
      records.set(pupil, player.window.committed);
      return player.window.committed;
    }
    return { player, leave };
  }
  return { enter, records };
}

/** A pupil who has begun a package of Spaceman. */
async function begin(options, visit) {
  const platform = await upload('spaceman', options);
  const entered = await platform.enter('ann', visit);
  await entered.player.start();
  return { platform, ...entered };
}

test("a list's text stays text in an HTML file, which is under 400 kB with 200 words and clues", async () => {
  const clue = '</script><!-- <script>window.ran = 1</script> $& "a" \\ &amp;'.padEnd(200, '.');
  const title = '</title><script>window.ran = 1</script>';
  const letters = (number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'[digit]);
  const words = Array.from({ length: 200 }, (_, place) => ({ word: `z${letters(place)}`, clue }));
  const maker = await openMaker('spaceman', { words }, title);
  await maker.press('Download an HTML file');
  const page = await maker.device.downloads[0].text();
  expect(page).not.toMatch(/<script>|<!--/);
  expect(Buffer.byteLength(page)).toBeLessThan(400_000);
  const player = await createDevice().open('spaceman.html', { html: page });
  expect(player.window.document.title).toBe(title);
  await player.start();
  expect(player.text).toContain(clue);
});

describe('a SCORM package’s grade', () => {
  test('spelling reports first attempts, practice is not reported, and the best game stands', async () => {
    const platform = await upload('spaceman', { words: ['café', 'moon'], task: 'spell', cue: 'look' }, 80);
    const { player, leave } = await platform.enter('ann');
    await player.start();
    await player.finish((word) => (word === 'café' ? ['oops', word] : [word]));
    expect(status(player)).toBe('Best grade reported: 50/100. Pass mark: 80/100.');
    await player.start('Practise missed words');
    await player.finish();
    await player.start('Play again');
    await player.finish((word) => ['oops', word]);

    const kept = leave();
    expect(kept.core).toMatchObject({ lesson_status: 'failed', score: { raw: '50' } });
    expect(answersIn(kept)).toHaveLength(4);
    expect(answersIn(kept).slice(0, 2).sort()).toEqual([
      ['caf_00e9', 'oops', 'wrong'],
      ['moon', 'moon', 'correct'],
    ]);
  });

  test('a test reports nothing until its end, goes on in another visit, and its first sitting stands', async () => {
    const options = { words: ['café', 'moon', 'star'], task: 'test', cue: 'look', order: 'listed' };
    const { platform, player, leave } = await begin(options);
    await player.spell('café');
    await player.spell('mon');
    const kept = leave();
    expect([answersIn(kept), kept.core.score.raw]).toEqual([[], '']);

    const second = await platform.enter('ann');
    await second.player.press('Carry on');
    await second.player.finish();
    await second.player.play('Play again');
    expect(answersIn(second.leave()).map(([, wrote]) => wrote)).toEqual(['café', 'mon', 'star']);
    const third = await platform.enter('ann');
    await third.player.play('Play again');
    expect(third.leave().core.score.raw).toBe('67');
  });

  test('a word that had to be shown is reported as shown, and counts neither for the pupil nor against them', async () => {
    const words = [{ word: 'moon', clue: 'It orbits us' }, 'sun'];
    const { player, leave } = await begin({ words, task: 'spell', cue: 'clue' });
    await player.finish();
    expect(status(player)).toBe(`${PASSED} Words that had to be shown, and are not marked: 1.`);
    expect(answersIn(leave()).sort()).toEqual([
      ['moon', 'moon', 'correct'],
      ['sun', 'sun (shown)', 'neutral'],
    ]);
  });

  test("a word that runs out of time is reported then, and another tab's better grade is not lowered", async () => {
    const { player, leave } = await begin({ words: ['moon', 'sun'], seconds: 10 });
    await player.device.wait(11_000);
    expect(answersIn(player.window.committed)).toEqual([[await player.word(), '', 'wrong']]);
    player.window.API.LMSSetValue('cmi.core.score.raw', '100');
    player.window.API.LMSSetValue('cmi.core.lesson_status', 'passed');
    await player.finish();
    expect(leave().core).toMatchObject({ lesson_status: 'passed', score: { raw: '100' } });
  });

  test('a streak has its grade as soon as it has full marks', async () => {
    const { player } = await begin({ words: ['ox'], rounds: 'streak' });
    for (let word = 0; word < 10; word++) {
      expect(status(player)).toContain('Full marks are for 10 words won with no hint.');
      await player.type('ox');
      await player.press('Next word');
      await player.device.wait(250);
    }
    expect(status(player)).toBe(PASSED);
  });

  test('a package that is opened for review reports nothing, and says so', async () => {
    const { player, leave } = await begin({ words: ['moon'] }, { core: { lesson_mode: 'review' } });
    await player.finish();
    expect(status(player)).toContain('for viewing only');
    leave();
    expect(player.window.calls.filter(({ name }) => name === 'LMSSetValue')).toEqual([]);
  });
});

describe('a pupil’s place in a SCORM package', () => {
  test("on a shared computer, one pupil never gets another's game", async () => {
    const { platform, player, leave } = await begin({ words: ['comet', 'moon'] });
    await player.winWord();
    leave();
    const bo = await platform.enter('bo');
    expect(bo.player.has('Start')).toBe(true);
    expect(bo.player.game.recording).toBeNull();
    expect(Object.keys(player.device.storage)).toEqual([]);
    expect(Object.keys({ ...player.session, ...bo.player.session })).toEqual([]);
  });

  test('Wordfinder keeps its clock, and is graded on its stated scale', async () => {
    const platform = await upload('wordfinder', { minutes: 3 }, 5);
    const first = await platform.enter('ann');
    expect(status(first.player)).toContain('Full marks are for 48 points.');
    await first.player.start();
    const [word] = await first.player.rackWords();
    await first.player.submit(word);
    await first.player.device.sleep(100_000);
    expect(first.leave().core.lesson_status).toBe('incomplete');

    const { player, leave } = await platform.enter('ann');
    await player.press('Carry on');
    expect(Math.floor(player.game.recording.elapsed / 20_000)).toBe(5);
    await player.device.sleep(81_000);
    const kept = leave();
    const raw = String(Math.round(word.length / 0.48));
    expect(kept.core).toMatchObject({ lesson_status: 'passed', score: { raw } });
    expect(answersIn(kept)).toEqual([[word, word, 'correct']]);
  });

  test('PatternLight keeps its level, and is graded on its stated scale', async () => {
    const platform = await upload('patternlight', {});
    const first = await platform.enter('ann');
    expect(status(first.player)).toContain('Full marks are for getting through 10 levels.');
    await first.player.start();
    await first.player.climb(2);
    first.leave();

    const { player, leave } = await platform.enter('ann');
    await player.press('Carry on');
    expect(player.view).toMatchObject({ level: 3, hearts: 3 });
    for (let heart = 0; heart < 3; heart++) await player.miss();
    expect(leave().core).toMatchObject({ lesson_status: 'failed', score: { raw: '20' } });
  });

  test('a place from another package is dropped with a word of why, and its grade stands', async () => {
    const platform = await upload('spaceman', { words: ['moon'] });
    platform.records.set('ann', {
      suspend_data: '1.anotherlesson0.AAAA',
      core: { lesson_status: 'failed', score: { raw: '40' } },
    });
    const { player } = await platform.enter('ann');
    expect(status(player)).toMatch(/does not fit this game.*40\/100/);
    await player.start();
    expect(status(player)).toBe('Best grade reported: 40/100. Pass mark: 70/100.');
  });
});

describe('a learning platform that fails', () => {
  test.each(['LMSSetValue', 'LMSCommit'])(
    'work is sent again if %s fails, and the pupil is told meanwhile',
    async (method) => {
      const { player } = await begin({ words: ['moon'] });
      player.window.failing = method;
      await player.finish();
      expect(status(player)).toContain(NOT_TAKEN);
      player.window.failing = '';
      await player.device.wait(5000);
      expect(status(player)).toBe(PASSED);
      expect(player.window.committed.core).toMatchObject({
        lesson_status: 'passed',
        score: { raw: '100', min: '0', max: '100' },
      });
      expect(answersIn(player.window.committed)).toEqual([['moon', 'moon', 'correct']]);
    },
  );

  test('a pupil who leaves as soon as the network is back still has their grade and their place', async () => {
    const { platform, player, leave } = await begin({ words: ['moon'] });
    player.window.failing = 'LMSCommit';
    await player.finish();
    expect(status(player)).toContain(NOT_TAKEN);
    player.window.failing = '';
    expect(leave().core).toMatchObject({ lesson_status: 'passed', score: { raw: '100' } });
    const again = await platform.enter('ann');
    expect(again.player.text).toContain('Lift-off!');
  });

  test('a record that cannot be read is not written over', async () => {
    const { player } = await begin({ words: ['moon'] }, { failing: 'LMSGetValue' });
    expect(status(player)).toContain('did not answer, so nothing is reported');
    await player.finish();
    player.close();
    expect(player.window.calls.map(({ name }) => name)).toEqual(['LMSInitialize']);
  });
});
