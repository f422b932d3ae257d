import { describe, expect, test } from 'vitest';
import { DIRECT_KINDS, dump, recordSpelling } from './arcade.js';
import { DAY, openSchool, perfect, SPELLING } from './school.js';

const TEST = { task: 'test', words: ['the', 'friend'], order: 'listed' };
const missing = (missed) => (word) => [word === missed ? 'x' : word];

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  const wordsOf = async (school, key) => (await school.call(`GET ${school.base}/words`, key)).words;
  const triesOf = async (school, key) =>
    Object.fromEntries(
      (await wordsOf(school, key)).map(({ word, tries }) => [word, tries.map(([, verdict]) => verdict)]),
    );
  const review = (school, key, words, attemptsAt = perfect) =>
    school.call(`POST ${school.base}/reviews`, key, {
      recording: recordSpelling({ task: 'spell', words }, 'r', attemptsAt),
    });

  test('the first sitting of a test counts everywhere, until the teacher allows another', async () => {
    const school = await openSchool(kind, { options: TEST });
    const [ann, picked] = [await school.byCard('Ann'), await school.byPicking('Ann')];
    const standing = async () => ({
      latest: (await school.report(school.room, 'latest'))[0],
      best: (await school.call(`GET /rooms/${school.room}/pupils`, school.key)).pupils[0].best,
      results: (await school.call(`GET /rooms/${school.room}/results`, school.key)).total,
      taken: (await school.workOf(picked)).testsTaken.length,
      own: (await school.workOf(ann)).rooms[0].score,
    });
    const first = await school.finish(ann, 'a', missing('friend'));
    await school.finish(picked, 'b');
    expect(await standing()).toEqual({
      latest: 'Ann | friend missed x | the known the',
      best: 10,
      results: 1,
      taken: 1,
      own: 10,
    });

    const allow = () => school.asOwner('PUT', `/games/${first.replay}/retake`);
    await allow();
    expect(await standing()).toEqual({ latest: 'Ann', best: null, results: 0, taken: 0, own: null });
    await school.finish(ann, 'c');
    await allow();
    expect(await standing()).toMatchObject({ best: 20, results: 1, taken: 1, own: 20 });
    expect((await school.games()).map(({ counts }) => counts)).toEqual([true, false, false]);
  });

  test('a sitting that was first, and arrives last, is the one that counts', async () => {
    const school = await openSchool(kind, { options: TEST });
    const ann = await school.byCard('Ann');
    school.clock.now += DAY;
    await school.finish(ann, 'later');
    const recording = recordSpelling(TEST, 'earlier', missing('the'));
    await school.call(`POST /rooms/${school.room}/results`, ann, { recording, age: 60_000 });
    expect((await school.report(school.room, 'latest'))[0]).toBe('Ann | friend known friend | the missed x');
  });

  test('a sitting that was begun first, and is finished after the marks of another were seen, does not count', async () => {
    const school = await openSchool(kind, { options: TEST });
    const ann = await school.byCard('Ann');
    await school.stopAfter(ann, 'a', 1);
    await school.finish(ann, 'b', missing('friend'));
    await school.finish(ann, 'a');
    expect((await school.report(school.room, 'latest'))[0]).toBe('Ann | friend missed x | the known the');
  });

  test('quitting a test wipes out no slip, for the teacher or for the pupil', async () => {
    const school = await openSchool(kind, { options: TEST });
    const ann = await school.byCard('Ann');
    await school.stopAfter(ann, 'a', 1, missing('the'));
    await school.finish(ann, 'b');
    expect((await school.report())[0]).toBe('Ann | friend known friend | the missed x');
    expect([(await school.workOf(ann)).rooms[0].known, (await triesOf(school, ann)).the[0]]).toEqual([
      1,
      'wrong',
    ]);
  });

  test('a pupil is told nothing of a test that they have not finished', async () => {
    const school = await openSchool(kind, { options: TEST });
    const ann = await school.byCard('Ann');
    await school.stopAfter(ann, 'a', 1);
    expect([await wordsOf(school, ann), (await school.workOf(ann)).rooms[0].known]).toEqual([[], 0]);
  });

  test('a pupil’s words come from every room, with their clues, and follow their card', async () => {
    const school = await openSchool(kind);
    const french = {
      options: { task: 'spell', cue: 'clue', language: 'fr', words: [{ word: 'chat', clue: 'cat' }] },
    };
    const [room] = await school.setWork(french);
    await school.finish(await school.byPicking('Ann'), 'a', (word) =>
      word === 'friend' ? ['frend', word] : [word],
    );
    const ann = await school.byCard('Ann');
    await school.finish(ann, 'b', perfect, { ...french, room });
    school.clock.now += DAY;
    await review(school, ann, ['friend']);
    await review(school, ann, ['friend']);

    expect(await triesOf(school, ann)).toEqual({
      the: ['correct'],
      because: ['correct'],
      friend: ['wrong', 'correct'],
      chat: ['correct'],
    });
    expect((await wordsOf(school, ann)).at(-1)).toMatchObject({
      word: 'chat',
      clue: 'cat',
      language: 'fr',
      cue: 'clue',
    });
    expect((await school.asOwner('GET', `/pupils/${school.ids.Ann}/words`)).words).toEqual(
      await wordsOf(school, ann),
    );
    expect([
      await wordsOf(school, await school.byPicking('Ann')),
      await wordsOf(school, await school.byCard('Bo')),
    ]).toEqual([[], []]);
    const [overview] = (await school.asOwner('GET', '/overview')).pupils;
    expect([overview.missed, Math.max(...overview.playedAt) > school.clock.now - DAY / 2]).toEqual([
      [],
      true,
    ]);
  });

  test('reviews move with a pupil who is merged, and go with one who is removed', async () => {
    const school = await openSchool(kind);
    const newcomer = await school.signIn({ name: 'Annie' });
    await school.finish(newcomer.key, 'a');
    await review(school, newcomer.key, ['the']);
    await school.asOwner('POST', `/pupils/${school.ids.Ann}/merges`, { pupil: newcomer.id });
    expect((await triesOf(school, await school.byCard('Ann'))).the).toHaveLength(2);
    await school.asOwner('DELETE', `/pupils/${school.ids.Ann}`);
    expect(JSON.stringify(await dump(school.DATABASE_URL))).not.toContain('moves');
  });

  test('a review is a finished game of spelling, of up to ten words', async () => {
    const school = await openSchool(kind);
    const ann = await school.byCard('Ann');
    const refused = [
      await review(school, ann, [...'abcdefghijk']),
      await review(school, ann, ['a'], () => false),
    ];
    expect(refused.map(({ error }) => error.reason)).toEqual(['wrong-options', 'unfinished']);
  });

  test('an early reader’s game is taken with tiles, is reported so, and replays so', async () => {
    const school = await openSchool(kind);
    await school.asOwner('PUT', `/pupils/${school.ids.Ann}/early-reader`, { isEarlyReader: true });
    const ann = await school.byCard('Ann');
    expect((await school.workOf(ann)).isEarlyReader).toBe(true);
    const { replay } = await school.finish(ann, 'a', perfect, { options: { ...SPELLING, input: 'tiles' } });
    expect((await school.games())[0].marks.map(({ withTiles }) => withTiles)).toEqual([true, true, true]);
    expect((await school.call(`GET /replays/${replay}`, school.key)).recording.options.input).toBe('tiles');
  });
});
