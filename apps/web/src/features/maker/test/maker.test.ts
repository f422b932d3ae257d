import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { loadWordfinder } from '@orbit-arcade/wordfinder-core';
import { strFromU8, unzipSync } from 'fflate';
import { beforeEach, describe, expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { createDevice } from '../../../../test/device/device.js';

// Drawing the preview would take most of the time, and the browser tests play in it.
const NO_PREVIEW = { hasBlankGames: true };
const TYPING_PAUSE = 250;
const PASTE_BOX = /^Type or paste your words/;
const FIXTURES = new URL('../../../../../../packages/words/test/fixtures/', import.meta.url);
const numbered = (count) => Array.from({ length: count }, (_, index) => `w${index + 1}`).join('\n');
const myLists = () => tab.texts('[aria-label=Lists] a');
const valueOf = (name) => tab.field(name).value;
const storedLists = () => Object.values(device.records('list/'));
let device;
let tab;

/** Waits until the maker has caught up with what was typed. */
const settled = () => device.wait(TYPING_PAUSE);

/** Does something at another step, and comes back. */
async function at(step, act) {
  const [from] = tab.texts('[aria-selected=true]');
  await tab.press(step);
  const result = await act();
  await tab.press(from);
  return result;
}

const chooseActivity = (name) => at('2. Activity', () => tab.press(name));
const setting = (name) => at('2. Activity', () => tab.picked(name));

async function output(name) {
  await settled();
  return at('3. Share', () => {
    expect(tab.all('share-panel > [aria-busy=false]')).toHaveLength(1);
    return valueOf(name);
  });
}

async function linkedOptions() {
  const [, packed] = (await output('Link')).split('#own=1.');
  return JSON.parse(inflateSync(Buffer.from(packed, 'base64url'))).options;
}

async function linkedWords() {
  const { words = [] } = await linkedOptions();
  return words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join(' ');
}

async function paste(text) {
  await tab.fill(PASTE_BOX, text);
  await settled();
}

async function addWords(text) {
  await tab.fill(PASTE_BOX, text);
  await tab.press('Add these words');
  expect(tab.text).toContain('Words added');
}

async function openFile(name, content) {
  await tab.pickFile('Choose a file', new File([content], name));
  await settled();
}

beforeEach(async () => {
  device = createDevice();
  tab = await device.open('make/', NO_PREVIEW);
});

describe('bringing a list in', () => {
  test('pasted words are in the link before they are added, and outlast a reload', async () => {
    await paste('moon\nstar');
    expect(await linkedWords()).toBe('moon star');
    await tab.reload();
    expect(valueOf(PASTE_BOX)).toBe('moon\nstar');
    await tab.press('Add these words');
    expect(valueOf(PASTE_BOX)).toBe('');
    expect(tab.text).toContain('Words added: 2.');
  });

  test('text that gives no words stays, and nothing is shared in its place', async () => {
    await tab.fill(PASTE_BOX, '123\n456');
    await tab.press('Add these words');
    await settled();
    expect(tab.texts('[role=alert]')).toEqual([expect.stringContaining('No words were found')]);
    expect(valueOf(PASTE_BOX)).toBe('123\n456');
    await tab.press('3. Share');
    expect(tab.text).toContain('nothing to share yet');
    expect(tab.has('Link')).toBe(false);
  });

  test('one tap swaps English and French, and the header row can be overruled', async () => {
    await paste('English,French\ndog,chien\nmoon,lune');
    await tab.press('No, the other way round');
    expect(await linkedWords()).toBe('chien=dog lune=moon');
    expect(tab.text).toContain('the list’s language is French.');
    await tab.pick('Header row', 'None');
    expect(await linkedWords()).toBe('French=English chien=dog lune=moon');
  });

  test('a separator can be typed, a character at a time', async () => {
    await paste('moon@@round\nstar@@bright');
    for (const character of '@@')
      await tab.fill(/^Or type what is between/, valueOf(/^Or type what is between/) + character);
    expect(await linkedWords()).toBe('moon=round star=bright');
  });

  test('a list that has been added is swapped with its languages, and Undo puts both back', async () => {
    await addWords('French,English\nchien,dog\nlune,moon');
    await tab.press('Swap words and clues');
    expect(await linkedWords()).toBe('dog=chien moon=lune');
    expect(await setting('Language of your list')).toBe('English');
    await tab.press('Undo');
    expect(await linkedWords()).toBe('chien=dog lune=moon');
    expect(await setting('Language of your list')).toBe('French');
  });

  test('a word that grows past 40 characters as it is normalised cannot be shared', async () => {
    await addWords('moon');
    await tab.fill('Word 1', '\u0958'.repeat(40));
    await settled();
    expect(tab.text).toContain('is not ready yet. Word 1 is too long');
  });

  test('with three columns that could serve, the teacher is asked which', async () => {
    await paste('Article,German,French,English\nder,Hund,chien,dog\nder,Mond,lune,moon');
    expect(tab.texts('[role=alert]')).toEqual([expect.stringContaining('Which has the words')]);
    await tab.pick('Words are in', 'Column 3: French');
    await tab.pick('Clues are in', 'Column 4: English');
    expect(await linkedWords()).toBe('chien=dog lune=moon');
    expect(tab.texts('[role=alert]')).toEqual([]);
  });

  test('the teacher picks a workbook’s sheet, and a text file’s encoding', async () => {
    const sheets = [
      { sheet: 'Old', data: [['sun']] },
      { sheet: 'New', data: [['moon']] },
    ];
    await openFile('weeks.xlsx', await writeXlsx(sheets).toBuffer());
    expect(tab.text).toContain('1 word found in weeks.xlsx');
    await tab.pick('Sheet', 'New');
    await tab.press('Add these words');
    expect(valueOf('Word 1')).toBe('moon');

    await openFile('polish.txt', Buffer.from('ko\xf1', 'latin1'));
    await tab.pick('Letters are saved as', 'Central European');
    expect(await linkedWords()).toBe('moon koń');
  });

  test('a file that Excel saved is read, and a PDF is refused by name', async () => {
    await openFile('a.csv', readFileSync(new URL('clues-excel-semicolons-1252.csv', FIXTURES)));
    await tab.press('Add these words');
    expect(valueOf('Word 2')).toBe('café');
    await openFile('a.pdf', '%PDF-1.4');
    expect(tab.text).toContain('This is a PDF');
  });

  test('pasting the same words again adds their clues, and a word edited into another gets a note', async () => {
    await addWords('moon\nstar\nsun');
    await addWords('Moon - round\nstar - bright');
    expect(tab.text).toContain('Words added: 0. Words with a new clue or answer: 2.');
    expect(await linkedWords()).toBe('moon=round star=bright sun');
    await tab.fill('Word 3', 'moon ');
    expect(tab.text).toContain('Word 3 is the same as word 1');
  });

  test('a long list offers a sample, and says when it is too long for a QR code', async () => {
    const lines = Array.from({ length: 300 }, (_, index) => `w${index}\tclue ${(index ** 7).toString(36)}`);
    await addWords(lines.join('\n'));
    expect(tab.text).toContain('this list has 300');
    await tab.press('Random 200');
    expect(await linkedWords()).toMatch(/w2\d\d/);
    await tab.press('3. Share');
    expect(tab.text).toContain('too long for a QR code');
  });

  test('a ready-made list opens, and joins My lists only once it is changed', async () => {
    await tab.press('Ready-made lists');
    await tab.press('Animals');
    expect(await linkedWords()).toMatch(/\bpony\b/);
    expect(myLists()).toEqual([]);
    await chooseActivity(/^Listen and spell/);
    expect(myLists()).toEqual(['Animals']);
  });
});

describe('no work is lost', () => {
  test('each game’s work outlasts a switch of game and a reload', async () => {
    await addWords('moon\nstar');
    await tab.press('2. Activity');
    await tab.press(/^Wordfinder/);
    await tab.fill('Banned words', 'rate');
    await tab.press(/^PatternLight/);
    await tab.reload();
    await tab.press(/^Wordfinder/);
    expect(valueOf('Banned words')).toBe('rate');
    await tab.press(/^Look, cover, spell/);
    expect(await linkedWords()).toBe('moon star');
  });

  test.each([
    [260, 'a reload', () => tab.reload(), 260],
    [201, 'another is removed', () => tab.press('Remove word 9'), 200],
  ])('the link holds the three of %i words that are ticked, after %s', async (length, _, then, left) => {
    await addWords(numbered(length));
    await tab.press('Untick all');
    for (const place of [1, 2, 5]) await tab.press(`Use word ${place}`);
    await then();
    expect(tab.text).toContain(`Your list: ${left} words`);
    expect(tab.text).toContain('Ticked: 3.');
    expect(await linkedWords()).toBe('w1 w2 w5');
  });

  test('a file’s words are saved as the page closes, though Add was never pressed', async () => {
    await tab.fill(/^Title/, 'Space');
    await openFile('a.txt', 'moon\nstar');
    expect(await linkedWords()).toBe('moon star');
    await tab.reload();
    expect(storedLists()).toMatchObject([{ rows: [{ word: 'moon' }, { word: 'star' }] }]);
    expect(valueOf('Word 2')).toBe('star');
  });

  test('undoing an Add brings its text back', async () => {
    await addWords('dog,chien\nmoon,lune');
    await tab.press('Undo');
    expect(valueOf(PASTE_BOX)).toBe('dog,chien\nmoon,lune');
    expect(tab.text).not.toContain('Words added');
  });

  test('two tabs work on one list', async () => {
    await addWords('moon');
    const path = `make/#list=${storedLists()[0].id}`;
    const other = await device.open(path, NO_PREVIEW);
    const behind = await device.open(path, { ...NO_PREVIEW, isDeaf: true });
    async function addIn(writer, word) {
      await device.wait(1000);
      await writer.fill(PASTE_BOX, word);
      await writer.press('Add these words');
    }
    await addIn(other, 'star');
    expect(await linkedWords()).toBe('moon star');
    await addIn(behind, 'sun');
    expect(await linkedWords()).toBe('moon star sun');
    expect(myLists()).toHaveLength(1);
  });

  test('lists travel in the export, with rooms’ keys unless the teacher says no', async () => {
    const key = 'k'.repeat(32);
    await tab.fill(/^Title/, 'Space');
    await addWords('moon');
    const room = { id: 'room1', key, title: 'Space', at: device.clock.now };
    device.storage['orbit-arcade//room/room1'] = JSON.stringify({ format: 1, data: room });
    const files = device.downloads;
    await tab.goto('progress/#data');
    await tab.press('Export');
    expect(tab.text).toContain('This file holds keys');
    await tab.press(/^Put the keys to my classes/);
    await tab.press('Export');
    expect(await files[1].text()).not.toContain(key);

    device = createDevice();
    tab = await device.open('progress/#data', NO_PREVIEW);
    await tab.pickFile('Import', files[0]);
    expect(tab.text).toContain('Lists: 1. Classes: 1.');
    await tab.goto('make/');
    expect([tab.texts('[aria-label=Classes] a'), tab.device.records('room/')['room/room1'].key]).toEqual([
      ['Space'],
      key,
    ]);
    await tab.press(tab.all('[aria-label=Lists] a')[0]);
    expect(await linkedWords()).toBe('moon');
  });
});

describe('the steps', () => {
  test('a new list starts as spelling, and Play opens it from the first step, with words typed a moment ago', async () => {
    tab = await device.open('make/');
    await tab.fill(PASTE_BOX, 'moon');
    await tab.press('Play');
    await tab.start();
    expect(tab.view.spelling).toMatchObject({ cue: 'look', prompt: 'moon' });
  });

  test('a list that was saved with no activity is still guessed', async () => {
    await addWords('moon');
    const [list] = storedLists();
    device.storage[`orbit-arcade//list/${list.id}`] = JSON.stringify({
      format: 1,
      data: { ...list, options: {} },
    });
    await tab.reload();
    expect(await linkedOptions()).toMatchObject({ task: 'guess' });
  });

  test('Play says why a list cannot be played, and stays', async () => {
    await tab.fill(PASTE_BOX, '123');
    await tab.press('Play');
    expect(tab.texts('.next-steps .status')).toEqual([expect.stringContaining('not ready yet')]);
  });

  test('Next leads through them, and the step outlasts a reload', async () => {
    await tab.press('Next: Activity');
    await tab.press('Next: Share');
    await tab.reload();
    expect(tab.texts('[aria-selected=true]')).toEqual(['3. Share']);
  });
});

describe('setting a game up', () => {
  test('a list that mixes capitals starts with them counting, and says so', async () => {
    await addWords('because\nMonday');
    await chooseActivity(/^Look, cover, spell/);
    expect(await linkedOptions()).toMatchObject({ task: 'spell', capitals: 'count' });
    expect(await setting('Capital letters')).toBe('Count');
    expect(tab.text).toContain('must be written with theirs: Monday.');
  });

  test('a word that sounds like another needs a sentence to be spoken with it', async () => {
    await addWords('peace');
    await chooseActivity(/^Listen and spell/);
    await settled();
    expect(tab.text).toContain('to be spoken with it: peace (piece).');
  });

  test('built-in words that have no meanings are not offered with a clue', async () => {
    const offered = (pattern) => tab.names('button, input').filter((name) => pattern.test(name));
    await tab.press('2. Activity');
    expect(offered(/^Spell from the clue/)).toHaveLength(1);
    await tab.pick('Language of the words', 'Français');
    expect(offered(/^Listen and spell/)).toHaveLength(1);
    expect(offered(/^Spell from the clue/)).toEqual([]);
  });

  test('the teacher changes the right answers, and they go into a snippet', async () => {
    await tab.goto('#website');
    await tab.press('1. Words');
    await addWords('sofa - a long seat');
    await chooseActivity(/^Spell from the clue/);
    await at('2. Activity', () => tab.pick('Language of its clues', 'English'));
    await tab.press('Add another right answer to word 1');
    expect(tab.window.document.activeElement).toBe(tab.field('Also right for word 1'));
    await tab.fill('Also right for word 1', 'couch; settee');
    const [, tag] = (await output(/^Script snippet/)).split('</script>');
    expect(tag).toContain('clue-language="en"');
    const player = await device.open('host/', { markup: tag });
    await player.start();
    await player.finish(() => ['settee']);
    expect(player.view.score).toBe(50);
  });

  test('Wordfinder takes extra and banned words, and says which can come up', async () => {
    await tab.press('2. Activity');
    await tab.press(/^Wordfinder/);
    await tab.fill(/^Extra words/, 'Zorb, QUOKKA, photosynthesis');
    await tab.fill('Banned words', 'rate');
    const linked = (await loadWordfinder()).parseOptions(await linkedOptions());
    expect(linked.value).toMatchObject({ allow: ['quokka', 'zorb'], ban: ['rate'] });
    expect(tab.text).toMatch(/can come up.*: Zorb\. .*change nothing: QUOKKA, photosynthesis\./);
    await tab.press('3. Share');
    await tab.press('On a website');
    expect(await output(/^Script snippet/)).toContain('ban="rate"');
  });

  test('nothing is shared while the game that was chosen is still loading', async () => {
    expect(await output('Link')).toContain(`${device.url}spaceman/`);
    let arrive;
    device.wordsHeldUntil = new Promise((done) => (arrive = done));
    await tab.press('3. Share');
    await chooseActivity(/^Wordfinder/);
    await settled();
    expect(tab.window.document.querySelector('share-panel > [aria-busy=true]')).not.toBeNull();
    expect(tab.window.document.querySelector('share-panel textarea')).toBeNull();
    arrive();
    expect(await output('Link')).toContain(`${device.url}wordfinder/`);
  });
});

describe('downloads', () => {
  beforeEach(() => tab.press('3. Share'));

  test('with the network cut, the maker says that it cannot make the file, and can once it is back', async () => {
    const files = device.downloads;
    device.cutOff();
    await tab.press('Download an HTML file');
    expect(tab.texts('game-downloads .status')).toEqual([expect.stringMatching('could not be made'), '']);
    await tab.press('Download a SCORM package');
    expect(tab.texts('game-downloads .status')).toEqual(['', expect.stringMatching('could not be made')]);
    device.reconnect();
    await tab.press('Download a SCORM package');
    expect(files.map(({ name }) => name)).toEqual(['Spaceman SCORM.zip']);
  });

  test('a pass mark that is not a whole number from 0 to 100 makes no package', async () => {
    const files = device.downloads;
    for (const mark of ['', '101', '7.5', '0']) {
      await tab.fill(/^Pass mark/, mark);
      await tab.press('Download a SCORM package');
    }
    expect(files).toHaveLength(1);
    const { 'imsmanifest.xml': manifest } = unzipSync(new Uint8Array(await files[0].arrayBuffer()));
    expect(strFromU8(manifest)).toContain('masteryscore>0<');
  });
});

test('a long list is split into units, and the link plays the one that is picked', async () => {
  const tab = await createDevice().open('make/');
  const words = Array.from(
    { length: 300 },
    (_, place) => `mot${String(place).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`,
  );
  await tab.fill(/^Type or paste/, words.join('\n'));
  await tab.press(/^Add/);
  await tab.pick('Split into units', 'Up to 25 words each');
  await tab.pick('Unit', 'Unit 12 (25 words)');
  expect(tab.all('.entry')).toHaveLength(25);
  await tab.press('Play');
  expect([tab.texts('.caption'), tab.game.options.words.map(({ word }) => word)]).toEqual([
    ['Unit 12'],
    words.slice(275),
  ]);
});
