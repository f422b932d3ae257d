import { expect, test } from 'vitest';
import { createDevice, DAY } from '../../../../test/device/device.js';
import { pack } from '../../../../test/device/links.js';

const missing =
  (...missed) =>
  (word) =>
    missed.includes(word) ? ['x', word] : [word];
const linkTo = (options) =>
  `spaceman/#own=${pack({ title: 'Week 3', options: { task: 'spell', ...options } })}`;
const reviewsOn = async (device) => (await device.open('')).texts('.reviews a');
const figuresOn = (tab) => tab.texts('learn-page .figure');

async function playList(device, options, attemptsAt) {
  const tab = await device.open(linkTo(options));
  await tab.start(tab.has('Start') ? 'Start' : 'Play again');
  await tab.finish(attemptsAt);
  tab.close();
}

async function addChild(device, name, age = /^Age 8/) {
  const tab = await device.open('learn/#new');
  await tab.fill(/^Name/, name);
  await tab.press(age);
  return tab;
}

test('a parent picks a year, and their six-year-old is playing with tiles and a voice in three taps', async () => {
  const device = createDevice();
  device.voices = { Daniel: 'en-GB' };
  const tab = await device.open('');
  for (const name of [/^Spelling practice/, /^Age 6 to 7/, 'Start']) await tab.press(name);
  const word = await tab.word();
  expect([tab.texts('.spelled'), device.spoken[0]]).toEqual([[word], `Daniel: ${word}`]);
  await tab.press('Cover it');
  expect([tab.all('.spelled'), tab.all('input'), tab.all('.tiles .key').length]).toEqual([
    [],
    [],
    word.length + 3,
  ]);
  await tab.press('Check');
  expect(tab.view.livesLeft, 'A word that is not whole costs nothing').toBe(5);
  for (const letter of word)
    await tab.press(
      tab.all('.tiles .key[aria-disabled=false]').find((tile) => tile.textContent.trim() === letter),
    );
  await tab.press('Check');
  expect([tab.view.result, device.spoken.at(-1)]).toEqual([
    'won',
    'Daniel: Well done! Now tap the big button.',
  ]);
});

test('a game from before there were profiles comes back for review, by ear, until its words are known', async () => {
  const device = createDevice();
  device.voices = { Daniel: 'en-GB' };
  await playList(device, { words: ['friend', 'because'] }, missing('friend'));
  expect(await reviewsOn(device)).toEqual([]);

  for (const [days, label, figures] of [
    [1, '1 word to review', ['New 0', 'Still learning 2', 'Known 0']],
    [4, '2 words to review', ['New 0', 'Still learning 0', 'Known 2']],
  ]) {
    await device.sleep(days * DAY);
    const tab = await device.open('');
    await tab.press(label);
    await tab.start();
    expect(tab.view.spelling.cue).toBe('listen');
    await tab.finish();
    await tab.press('Done');
    expect([figuresOn(tab), tab.text]).toEqual([figures, expect.stringContaining('Nothing to review today')]);
    tab.close();
  }
});

test('a review that is reloaded goes on, and the words that it had no room for follow it', async () => {
  const device = createDevice();
  const words = Array.from('abcdefghijkl', (letter) => `re${letter}`);
  await playList(device, { words }, missing(...words));
  await device.sleep(DAY);
  const tab = await device.open('');
  await tab.press('12 words to review');
  await tab.start();
  await tab.spell(await tab.word());
  await tab.reload();
  await tab.press('Carry on');
  expect([tab.view.round, tab.view.rounds, tab.view.result]).toEqual([1, 10, 'won']);
  await tab.finish();
  await tab.press('Review 2 more');
  await tab.play();
  await tab.press('Done');
  expect(await reviewsOn(device)).toEqual([]);
});

test('each child has their own words, which survive an export and an import', async () => {
  const device = createDevice();
  await addChild(device, 'Mia');
  await playList(device, { words: ['friend', 'said'] }, missing('friend', 'said'));
  await device.sleep(1000);
  await addChild(device, 'Leo');
  const leos = await device.open(linkTo({ words: ['moon'] }));
  expect(leos.texts('.caption')).toEqual(['Leo · Week 3']);
  await playList(device, { words: ['moon'] }, missing('moon'));
  await device.sleep(DAY);
  const due = ['Mia: 2 words to review', 'Leo: 1 word to review'];
  expect(await reviewsOn(device)).toEqual(due);

  await (await device.open('progress/#data')).press('Export');
  const other = createDevice({ at: new Date(device.clock.now) });
  await (
    await other.open('progress/#data')
  ).pickFile('Import', new File([await device.downloads[0].text()], 'a.json'));
  expect(await reviewsOn(other)).toEqual(due);
});

test('a child who opens a link does not carry on their sister’s game of it', async () => {
  const device = createDevice();
  await addChild(device, 'Mia');
  const link = linkTo({ words: ['friend', 'said'] });
  const mias = await device.open(link);
  await mias.start();
  await mias.spell('x');
  await device.sleep(1000);
  await addChild(device, 'Leo');
  expect((await device.open(link)).controls).toEqual(expect.arrayContaining(['Start', 'Not Leo?']));
});

test('the first child can take the device’s earlier words, and removing them gives those to nobody', async () => {
  const device = createDevice();
  await playList(device, { words: ['friend'] }, missing('friend'));
  await device.sleep(DAY);
  await (await device.open('learn/')).press(/^Age 8/);
  const tab = await device.open('learn/');
  await tab.fill(/^Name/, 'Mia');
  expect(await reviewsOn(device)).toEqual(['Mia: 1 word to review']);
  await tab.press('Remove this child');
  await tab.press('Remove this child');
  expect([await reviewsOn(device), JSON.stringify(device.storage)]).toEqual([
    [],
    expect.not.stringContaining('Mia'),
  ]);
});

test('a list of the course leads to the next, and to its sheets', async () => {
  const device = createDevice();
  const tab = await addChild(device, 'Mia');
  await tab.play();
  await tab.press('Done');
  const [first] = tab.texts('this-week h3');
  await tab.press('Next list');
  expect(tab.texts('this-week h3')).not.toEqual([first]);
  expect(figuresOn(tab)[0]).toMatch(/^New (9|1\d)$/);
  const words = tab.texts('this-week .word-chips li');
  await tab.press('Sheets to print');
  expect(tab.texts('.practice tbody th')).toEqual(words);
  for (const word of words)
    expect(tab.texts('.paper.answers').join()).not.toMatch(new RegExp(`\\b${word}\\b`));
});
