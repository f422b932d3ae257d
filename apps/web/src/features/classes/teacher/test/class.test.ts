import readXlsx from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { openSchool, perfect, slipping } from '../../../../../../server/test/school.js';
import { createDevice, DAY } from '../../../../../test/device/device.js';
import { findAll, textOf } from '../../../../../test/device/reading.js';

const rowsOf = (tab, selector) =>
  tab.all(`${selector} tbody tr`).map((row) => findAll(row, 'th, td').map(textOf).join(' | '));

async function openAs(school, key = school.key) {
  const device = createDevice({ arcade: school, at: new Date(school.clock.now) });
  return device.open(`room/#owner=${school.id}.${key}`);
}

async function agreeTo(tab, action, answer = action) {
  await tab.press(action);
  await tab.press(answer);
}

test('a key leaves the address once it is stored, and stays there if it cannot be', async () => {
  const school = await openSchool('sqlite');
  const tab = await openAs(school);
  await tab.reload();
  expect([tab.url.hash, tab.texts('class-page h1')]).toEqual([`#class=${school.id}`, ['Year 4']]);
  const blocked = Object.assign(createDevice({ arcade: school }), { isStorageBlocked: true });
  const other = await blocked.open(`room/#owner=${school.id}.${school.key}`);
  expect([other.url.hash, other.text]).toEqual([
    expect.stringContaining(school.key),
    expect.stringContaining('cannot save your class'),
  ]);
});

test('one press makes a newcomer the pupil whom their name suggests, or a new one', async () => {
  const school = await openSchool('sqlite', { classList: ['Ben Ford', 'Bea', 'Zoë'] });
  for (const name of ['ben', 'Zoe K', 'Sam']) await school.finish((await school.signIn({ name })).key, name);
  const tab = await openAs(school);
  expect(tab.controls.filter((name) => /^Is [A-Z]/.test(name))).toEqual(['Is Ben Ford', 'Is Zoë']);
  await tab.press('Match the 2 as suggested');
  await tab.press('New pupil');
  expect(await school.names()).toEqual(['Ben Ford', 'Bea', 'Zoë', 'Sam']);
  expect(tab.text).toMatch(/Not begun what is set: 1 Bea/);
});

test('a rename from a tab that has not seen another is refused, and the tab catches up', async () => {
  const school = await openSchool('sqlite');
  const tab = await openAs(school);
  await tab.press('Bo');
  await tab.press('Rename');
  await school.asOwner('PATCH', `/pupils/${school.ids.Bo}`, { name: 'Bo D' });
  await tab.fill('New name', 'Bob');
  await tab.press('Rename');
  expect([tab.texts('pupil-page h2')[0], tab.text]).toEqual([
    'Bo D',
    expect.stringContaining('Someone has just changed this'),
  ]);
});

test('a child’s page has the words that they keep missing, with what they wrote, and a game can be moved from it', async () => {
  const school = await openSchool('sqlite');
  const ann = await school.byCard('Ann');
  await school.finish(ann, 'a', slipping({ friend: ['freind'], because: ['becos'] }));
  await school.finish(ann, 'b', slipping({ because: ['becuz'] }));
  const tab = await openAs(school);
  await tab.press('Ann');
  expect(rowsOf(tab, 'pupil-page')).toEqual([
    '1 week ago | 0 | 0',
    'Today | 3 | 0',
    'because | 2 of 2 | becos, becuz',
    'friend | 1 of 2 | freind',
    'From Jan 7 Look, cover, spell | 1 of 3 | 2 of 3 | 2',
  ]);
  await tab.press(/^Move Ann/);
  await tab.pick('Pupil', 'Bo');
  await tab.press('Move');
  expect([rowsOf(tab, 'pupil-page')[2], (await school.report())[1]]).toEqual([
    'because | 1 of 1 | becuz',
    expect.stringContaining('freind'),
  ]);
});

test('next week starts from this one: its activities, its dates a week on, and the words that were missed', async () => {
  const school = await openSchool('sqlite');
  await school.asOwner('DELETE', `/rooms/${school.room}`);
  const tab = await openAs(school);
  await tab.press('Set work');
  await tab.fill('Words for Everyone', 'moon\nstar - It twinkles');
  await tab.reload();
  await tab.press('Listen and spell');
  await tab.press(/^Set it from/);
  const [first] = (await school.asOwner('GET', '/rooms')).rooms;
  await school.finish(await school.byCard('Ann'), 'a', slipping({ star: ['stra'] }), {
    room: first.id,
    options: first.options,
  });

  await tab.press('Set work');
  expect(tab.field('Words for Everyone').value).toBe('');
  await tab.fill('Words for Everyone', 'comet');
  await tab.press('Add the words missed last time');
  await tab.press(/^Set it from/);
  const { rooms } = await school.asOwner('GET', '/rooms');
  const next = rooms.filter(
    ({ opensAt, closesAt }) => opensAt === first.closesAt && closesAt === opensAt + 7 * DAY,
  );
  expect(next.map(({ options }) => options.cue ?? 'look').sort()).toEqual(['listen', 'look']);
  expect(next[0]).toMatchObject({
    title: 'Week of Jan 14',
    options: { words: [{ word: 'comet' }, { word: 'star', clue: 'It twinkles' }] },
  });
});

test('a list that cannot be set keeps the whole week from being set, and says whose it is', async () => {
  const school = await openSchool('sqlite');
  await school.asOwner('POST', '/groups', { name: 'Red' });
  const tab = await openAs(school);
  await tab.press('Set work');
  await tab.fill('Words for Everyone', 'moon');
  await tab.fill(
    'Words for Red',
    Array.from(
      { length: 201 },
      (_, place) => `word${'abcdefghijklmno'[place % 15]}${'abcdefghijklmno'[Math.floor(place / 15)]}`,
    ).join('\n'),
  );
  await tab.press(/^Set it from/);
  expect(tab.text).toMatch(/up to 200 words.*Nothing was set. First put right the words for: Red/);
  expect((await school.asOwner('GET')).rooms).toBe(1);
});

test('a typo is corrected on the work’s page, and its report follows', async () => {
  const school = await openSchool('sqlite', {
    classList: ['Ann'],
    options: { task: 'spell', words: ['freind'] },
  });
  await school.finish(await school.byCard('Ann'), 'a', slipping({ freind: ['friend'] }));
  const tab = await openAs(school);
  await tab.press('Look, cover, spell');
  await tab.press('Correct “freind”');
  await tab.fill('Word', 'friend');
  await tab.press('Correct');
  expect([tab.texts('.grid thead bdi'), rowsOf(tab, '.grid')]).toEqual([['friend'], ['Ann | 1 of 1 | ✓']]);
});

test('an assistant sees the class, and is offered no change and no card', async () => {
  const school = await openSchool('sqlite');
  await school.finish((await school.signIn({ name: 'Dee' })).key, 'a');
  const teacher = await openAs(school);
  await teacher.press('Settings');
  await teacher.press('Make an assistant’s link');
  const link = teacher.field('Link for an assistant').value;
  const tab = await createDevice({ arcade: school }).open(link);
  for (const page of ['Work', 'Look, cover, spell', 'Pupils', 'Ann', 'Show on the projector']) {
    await tab.press(page);
    expect(
      tab.controls.filter((name) =>
        /Set work|Settings|Remove|Move|Rename|Correct|card|door|New pupil/.test(name),
      ),
      page,
    ).toEqual([]);
  }
  await teacher.goto(link);
  expect(teacher.has('Settings')).toBe(true);
});

test('a replaced link stops working, and the teacher’s other tabs go on', async () => {
  const school = await openSchool('sqlite');
  const tab = await openAs(school);
  const other = await tab.device.open(tab.url.href);
  await tab.press('Settings');
  await agreeTo(tab, 'Replace my link');
  await tab.device.wait(6000);
  expect([other.texts('[role=alert]'), (await openAs(school)).text]).toEqual([
    [],
    expect.stringContaining('may have been replaced'),
  ]);
});

test('a room that is brought in opens in its class from its old link', async () => {
  const school = await openSchool('sqlite');
  const lone = await school.call('POST /rooms', null, { game: 'patternlight', title: 'Lights' });
  const tab = await openAs({ ...school, ...lone });
  await tab.goto(`room/#owner=${school.id}.${school.key}`);
  await tab.press('Settings');
  await agreeTo(tab, 'Bring in Lights', 'Bring in');
  await tab.goto(`room/#owner=${lone.id}.${lone.key}`);
  expect([tab.texts('class-page h1'), tab.texts('room-page h2')]).toEqual([
    ['Year 4'],
    ['Lights · PatternLight'],
  ]);
});

test('the export has every try, labelled, and no card; and then the class is deleted', async () => {
  const school = await openSchool('sqlite', { options: { task: 'spell', words: ['moon'] } });
  const ann = await school.byCard('Ann');
  await school.finish(ann, 'a', slipping({ moon: ['mun', '=1+1'] }));
  await school.finish(ann, 'b', perfect);
  const tab = await openAs(school);
  await tab.press('Settings');
  await tab.press('Export the class');
  const sheets = await readXlsx(Buffer.from(await tab.device.downloads[0].arrayBuffer()));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['Pupils', 'Work', 'Games', 'Every try']);
  expect(
    sheets[3].data.map((row) => [row[0], ...row.slice(5)].filter((cell) => cell !== null).join()),
  ).toEqual([
    'Pupil,Word,Try,Result,Hints,What they wrote',
    'Ann,moon,1,Not known,0,mun,=1+1,moon',
    'Ann,moon,2,Known,0,moon',
  ]);
  expect(JSON.stringify(sheets)).not.toContain(school.cards.Ann);
  await agreeTo(tab, 'Delete the class', 'Delete');
  expect([(await school.asOwner('GET')).status, tab.device.records('room/')]).toEqual([404, {}]);
});

test('the maker sets its game for a class that the device has', async () => {
  const school = await openSchool('sqlite');
  const { device } = await openAs(school);
  const tab = await device.open('make/#patternlight', { hasBlankGames: true });
  await tab.press('3. Share');
  await tab.press('With a class');
  await tab.press('Set for Year 4');
  expect(tab.texts('room-page h2')).toEqual(['PatternLight']);
});

test('work whose answer was lost is set once, after a reload too, and the form comes back whole', async () => {
  const school = await openSchool('sqlite');
  const tab = await openAs(school);
  await tab.press('Set work');
  await tab.fill('Words for Everyone', 'beleive');
  await tab.press('Listen and spell');
  await tab.fill(/^Title/, 'Tricky');
  tab.device.intercept = (route) => {
    if (!route.startsWith('POST')) return undefined;
    const { body } = tab.device.requests.at(-1);
    return tab.device.track(
      school.asOwner('POST', '/rooms', body).then(() => Promise.reject(new TypeError('Cut'))),
    );
  };
  await tab.press(/^Set it from/);
  tab.device.reconnect();
  await tab.reload();
  expect([tab.field(/^Title/).value, tab.field('Listen and spell').checked]).toEqual(['Tricky', true]);
  await tab.fill('Words for Everyone', 'believe');
  await tab.press(/^Set it from/);
  expect(tab.text).toContain('An earlier try did set this work');
  expect((await school.asOwner('GET')).rooms).toBe(3);
});

test('a pupil for whom nothing is set is named, and a group that was forgotten is offered the same week', async () => {
  const school = await openSchool('sqlite');
  await school.asOwner('DELETE', `/rooms/${school.room}`);
  const [red, blue] = [
    await school.asOwner('POST', '/groups', { name: 'Red' }),
    await school.asOwner('POST', '/groups', { name: 'Blue' }),
  ];
  await school.asOwner('PUT', `/groups/${blue.id}/pupils/${school.ids.Ann}`);
  const { now } = school.clock;
  await school.setWork({ groups: [blue.id], opensAt: now, closesAt: now + 7 * DAY });
  await school.setWork({ groups: [red.id], opensAt: now + 7 * DAY, closesAt: now + 14 * DAY });
  const tab = await openAs(school);
  expect(tab.text).toMatch(/No work is set for them: \d Bo/);
  await tab.press('Set work');
  expect(tab.field('First day').value).toBe('2026-01-14');
});
