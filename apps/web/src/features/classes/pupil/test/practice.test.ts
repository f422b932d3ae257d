import { expect, test } from 'vitest';
import { openSchool } from '../../../../../../server/test/school.js';
import { createDevice, DAY } from '../../../../../test/device/device.js';

const missing = (missed) => (word) => [word === missed ? 'x' : word];

async function signIn(school, name = 'Ann') {
  const device = createDevice({ arcade: school, at: new Date(school.clock.now) });
  const tab = await device.open(`class/#card=${school.cards[name]}`);
  await tab.press(/Remember me/);
  return { device, tab };
}

const teacherOf = async (school, path) => {
  const device = createDevice({ arcade: school, at: new Date(school.clock.now) });
  const tab = await device.open(`room/#owner=${school.id}.${school.key}`);
  await tab.goto(`room/#${path}`);
  return tab;
};

test('a test is sat once, and again only when the teacher allows it', async () => {
  const school = await openSchool('sqlite', { options: { task: 'test', words: ['moon', 'star'] } });
  const { tab } = await signIn(school);
  const openTest = () => tab.press(tab.all('a.task')[0]);
  await openTest();
  await tab.start();
  await tab.finish(missing('moon'));
  await tab.play('Play again');
  expect([(await school.games()).length, tab.text]).toEqual([
    1,
    expect.stringContaining('Another go is practice'),
  ]);

  const teacher = await teacherOf(school, `room=${school.id}.${school.room}`);
  await teacher.press('Allow another sitting');
  await teacher.pick('Pupil', 'Ann');
  await teacher.press('Allow');
  await tab.press('My work');
  expect(tab.texts('.how-far')).toEqual(['Play']);
  await openTest();
  await tab.play();
  expect((await school.report())[0]).toBe('Ann | moon known moon | star known star');
});

test('a missed word appears on the pupil’s page next day, on any device, and its review goes when the network is back', async () => {
  const school = await openSchool('sqlite', { options: { task: 'spell', words: ['moon', 'star'] } });
  await school.finish(await school.byCard('Ann'), 'a', (word) => (word === 'moon' ? ['mon', word] : [word]));
  const { device, tab } = await signIn(school);
  expect(tab.has(/to review/)).toBe(false);
  device.cutOff();
  await device.sleep(DAY);
  await tab.press(/^1 word to review/);
  await tab.play();
  await tab.press('Done');
  expect(tab.has(/to review/)).toBe(false);
  await tab.comeOnline();
  expect([tab.has(/to review/), (await signIn(school)).tab.has(/to review/)]).toEqual([false, false]);
  const teacher = await teacherOf(school, `pupil=${school.id}.${school.ids.Ann}`);
  expect(teacher.texts('.figure')).toEqual(['New 0', 'Still learning 2', 'Known 0']);
  expect(teacher.text).toContain('Missed before, and right at the latest try');
});

test('the teacher gives one pupil tiles, which follow them, and the report says so', async () => {
  const school = await openSchool('sqlite', { options: { task: 'spell', words: ['on'] } });
  const teacher = await teacherOf(school, `pupil=${school.id}.${school.ids.Ann}`);
  await teacher.press(/^Letter tiles/);
  for (const [name, input] of [
    ['Bo', undefined],
    ['Ann', 'tiles'],
  ]) {
    const { tab } = await signIn(school, name);
    await tab.press(/^Look, cover/);
    await tab.play();
    expect(tab.game.recording.options.input).toBe(input);
  }
  await teacher.goto(`room/#room=${school.id}.${school.room}`);
  expect(teacher.texts('.tally').slice(0, 2)).toEqual(['1 of 1, with tiles', '1 of 1']);
});

test('a teacher sets a term of the course, with each week’s test on its last day', async () => {
  const school = await openSchool('sqlite');
  const teacher = await teacherOf(school, `set=${school.id}`);
  await teacher.pick('Which words for Everyone', 'The spelling course');
  await teacher.pick('School year', 'Year 3 (age 7 to 8)');
  await teacher.device.wait(300);
  await teacher.pick('How many weeks', '12 weeks, a list each');
  await teacher.press('Spelling test');
  await teacher.press(/^Set it from/);
  const { rooms } = await school.asOwner('GET', '/rooms');
  const tests = rooms.filter(({ options }) => options.task === 'test');
  expect([rooms.length, new Set(tests.map(({ title }) => title)).size]).toEqual([25, 12]);
  for (const { opensAt, closesAt, options } of tests) {
    expect(Math.round((closesAt - opensAt) / DAY)).toBe(1);
    expect(options.words.every(({ clue }) => clue)).toBe(true);
  }
});

test('a list of 300 words is set a unit at a time, and the next unit is offered next', async () => {
  const school = await openSchool('sqlite');
  school.clock.now += DAY;
  const letters = (number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'[digit]);
  const list = Array.from(
    { length: 300 },
    (_, place) => `${place % 20 ? '' : `Unit ${place / 20 + 1}\n`}mot${letters(place)}`,
  ).join('\n');
  const teacher = await teacherOf(school, `set=${school.id}`);
  for (const title of ['Unit 1', 'Unit 2']) {
    await teacher.goto(`room/#set=${school.id}`);
    await teacher.fill('Words for Everyone', list);
    await teacher.device.wait(300);
    await teacher.pick('Split into units', 'By its own headings');
    await teacher.press(/^Set it from/);
    const [room] = (await school.asOwner('GET', '/rooms')).rooms.filter((each) => each.title === title);
    expect(room.options.words).toHaveLength(20);
  }
});
