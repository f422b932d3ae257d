import {
  chooseFile,
  control,
  controls,
  drawn,
  expectText,
  fill,
  main,
  network,
  pick,
  picked,
  press,
  show,
  SITE,
  textOf,
  textsOf,
  until,
  useFakeClock,
  watchDownloads,
} from '../../../../test/dom.js';
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { showTag } from '../../../../test/dom-player.js';
import { listing as WORDFINDER } from '../../../games/wordfinder/listing.js';
import { currentLink, reopen } from '../../../lib/current-link.js';
import { readFragment } from '../../../lib/fragment.js';
import '../../../pages/make.js';
import { allLists } from '../../../services/storage/lists.js';
import { saveRoom } from '../../../services/storage/rooms.js';
import { YourData } from '../../export/your-data.js';
import { Draft } from '../draft.js';

// Drawing the preview takes most of the time, and the browser tests play in it.
vi.mock('../../../game-host/game-element.js', async (original) => ({
  ...(await original()),
  createGameElement: () => document.createElement('div'),
}));

const PASTE_BOX = /^Type or paste your words/;
const FIXTURES = new URL('../../../../../../packages/words/test/fixtures/', import.meta.url);
const numbered = (count) => Array.from({ length: count }, (_, index) => `w${index + 1}`).join('\n');
const myLists = () => textsOf('[aria-label=Lists] a');
const valueOf = async (name) => (await control(name)).value;

/** Waits until the maker has caught up with what was typed. */
async function settled() {
  await drawn();
  vi.advanceTimersByTime(250);
  await until(() => expect(main.querySelector('share-panel > [aria-busy=false]')).not.toBeNull());
  await drawn();
}

async function open(fragment = '') {
  reopen(fragment);
  await settled();
}

/** The address and the history's entry stay, and the page is made afresh from those and from storage. */
async function reload() {
  currentLink.set(readFragment(location.hash));
  await settled();
}

async function output(name) {
  await settled();
  return valueOf(name);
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
  await fill(PASTE_BOX, text);
  await settled();
}

async function addWords(text) {
  await fill(PASTE_BOX, text);
  await press('Add these words');
  await expectText('Words added');
}

async function openFile(name, content) {
  await chooseFile('Choose a file', name, content);
  await settled();
}

beforeEach(async () => {
  useFakeClock();
  await open();
});
// A file that was left open is added as the maker closes, which must be before storage is emptied.
afterEach(() => reopen('#list=none'));

describe('bringing a list in', () => {
  test('pasted words are in the link before they are added, and outlast a reload', async () => {
    await paste('moon\nstar');
    expect(await linkedWords()).toBe('moon star');
    await reload();
    expect(await valueOf(PASTE_BOX)).toBe('moon\nstar');
    await press('Add these words');
    expect(await valueOf(PASTE_BOX)).toBe('');
    expect(textOf()).toContain('Words added: 2.');
  });

  test('text that gives no words stays, and nothing is shared in its place', async () => {
    await fill(PASTE_BOX, '123\n456');
    await press('Add these words');
    await settled();
    expect(textsOf('[role=alert]')).toEqual([expect.stringContaining('No words were found')]);
    expect(await valueOf(PASTE_BOX)).toBe('123\n456');
    expect(textOf()).toContain('nothing to share yet');
    expect(controls('Link')).toEqual([]);
  });

  test('one tap swaps English and French, and the header row can be overruled', async () => {
    await paste('English,French\ndog,chien\nmoon,lune');
    await press('No, the other way round');
    expect(await linkedWords()).toBe('chien=dog lune=moon');
    expect(textOf()).toContain('the list’s language is French.');
    await pick('Header row', 'None');
    expect(await linkedWords()).toBe('French=English chien=dog lune=moon');
  });

  test('a separator can be typed, a character at a time', async () => {
    await paste('moon@@round\nstar@@bright');
    for (const character of '@@')
      await fill(/^Or type what is between/, (await valueOf(/^Or type what is between/)) + character);
    expect(await linkedWords()).toBe('moon=round star=bright');
  });

  test('a list that has been added is swapped with its languages, and Undo puts both back', async () => {
    await addWords('French,English\nchien,dog\nlune,moon');
    await press('Swap words and clues');
    expect(await linkedWords()).toBe('dog=chien moon=lune');
    expect(await picked('Language of your list')).toBe('English');
    await press('Undo');
    expect(await linkedWords()).toBe('chien=dog lune=moon');
    expect(await picked('Language of your list')).toBe('French');
  });

  test('a word that grows past 40 characters as it is normalised cannot be shared', async () => {
    await addWords('moon');
    await fill('Word 1', '\u0958'.repeat(40));
    await settled();
    expect(textOf()).toContain('cannot be shared yet. Word 1 is too long');
  });

  test('with three columns that could serve, the teacher is asked which', async () => {
    await paste('Article,German,French,English\nder,Hund,chien,dog\nder,Mond,lune,moon');
    expect(textsOf('[role=alert]')).toEqual([expect.stringContaining('Which has the words')]);
    await pick('Words are in', 'Column 3: French');
    await pick('Clues are in', 'Column 4: English');
    expect(await linkedWords()).toBe('chien=dog lune=moon');
    expect(textsOf('[role=alert]')).toEqual([]);
  });

  test('the teacher picks a workbook’s sheet, and a text file’s encoding', async () => {
    const sheets = [
      { sheet: 'Old', data: [['sun']] },
      { sheet: 'New', data: [['moon']] },
    ];
    await openFile('weeks.xlsx', await writeXlsx(sheets).toBuffer());
    expect(textOf()).toContain('1 word found in weeks.xlsx');
    await pick('Sheet', 'New');
    await press('Add these words');
    expect(await valueOf('Word 1')).toBe('moon');

    await openFile('polish.txt', Buffer.from('ko\xf1', 'latin1'));
    await pick('Letters are saved as', 'Central European');
    expect(await linkedWords()).toBe('moon koń');
  });

  test('a file that Excel saved is read, and a PDF is refused by name', async () => {
    await openFile('a.csv', readFileSync(new URL('clues-excel-semicolons-1252.csv', FIXTURES)));
    await press('Add these words');
    expect(await valueOf('Word 2')).toBe('café');
    await openFile('a.pdf', '%PDF-1.4');
    expect(textOf()).toContain('This is a PDF');
  });

  test('pasting the same words again adds their clues, and a word edited into another gets a note', async () => {
    await addWords('moon\nstar\nsun');
    await addWords('Moon - round\nstar - bright');
    expect(textOf()).toContain('Words added: 0. Words with a new clue or answer: 2.');
    expect(await linkedWords()).toBe('moon=round star=bright sun');
    await fill('Word 3', 'MOON');
    expect(textOf()).toContain('Word 3 is the same as word 1');
  });

  test('a long list offers a sample, and says when it is too long for a QR code', async () => {
    const lines = Array.from({ length: 300 }, (_, index) => `w${index}\tclue ${(index ** 7).toString(36)}`);
    await addWords(lines.join('\n'));
    expect(textOf()).toContain('this list has 300');
    await press('Random 200');
    expect(await linkedWords()).toMatch(/w2\d\d/);
    expect(textOf()).toContain('too long for a QR code');
  });

  test('a ready-made list opens, and joins My lists only once it is changed', async () => {
    await press('Ready-made lists');
    await open((await control('Animals')).hash);
    expect(await linkedWords()).toMatch(/\bpony\b/);
    expect(myLists()).toEqual([]);
    await press(/^Listen and spell/);
    expect(myLists()).toEqual(['Animals']);
  });
});

describe('no work is lost', () => {
  test('each game’s work outlasts a switch of game and a reload', async () => {
    await addWords('moon\nstar');
    await press('Wordfinder');
    await fill('Banned words', 'rate');
    await press('PatternLight');
    await reload();
    await press('Wordfinder');
    expect(await valueOf('Banned words')).toBe('rate');
    await press('Spaceman');
    expect(await linkedWords()).toBe('moon star');
  });

  test.each([
    [260, 'a reload', reload, 260],
    [201, 'another is removed', () => press('Remove word 9'), 200],
  ])('the link holds the three of %i words that are ticked, after %s', async (length, _, then, left) => {
    await addWords(numbered(length));
    await press('Untick all');
    for (const place of [1, 2, 5]) await press(`Use word ${place}`);
    await then();
    expect(textOf()).toContain(`Your list: ${left} words`);
    expect(textOf()).toContain('Ticked: 3.');
    expect(await linkedWords()).toBe('w1 w2 w5');
  });

  test('a file’s words are saved as the page closes, though Add was never pressed', async () => {
    await fill(/^Title/, 'Space');
    await openFile('a.txt', 'moon\nstar');
    expect(await linkedWords()).toBe('moon star');
    dispatchEvent(new Event('pagehide'));
    expect(allLists()).toMatchObject([{ rows: [{ word: 'moon' }, { word: 'star' }] }]);
    await reload();
    expect(await valueOf('Word 2')).toBe('star');
  });

  test('undoing an Add brings its text back', async () => {
    await addWords('dog,chien\nmoon,lune');
    await press('Undo');
    expect(await valueOf(PASTE_BOX)).toBe('dog,chien\nmoon,lune');
    expect(textOf()).not.toContain('Words added');
  });

  test('two tabs work on one list', async () => {
    await addWords('moon');
    const [list] = allLists();
    // The other tab has storage to itself until the browser's event tells this one.
    const key = Object.keys(localStorage).find((name) => name.endsWith(list.id));
    const rows = [...list.rows, { word: 'star', clue: '', isPicked: true }];
    vi.advanceTimersByTime(1000);
    localStorage.setItem(key, JSON.stringify({ format: 1, data: { ...list, rows, changedAt: Date.now() } }));
    dispatchEvent(new StorageEvent('storage', { key }));
    expect(await linkedWords()).toBe('moon star');

    const behind = new Draft(list);
    behind.editRows((all) => [...all, { word: 'sun', clue: '', isPicked: true }]);
    expect(await linkedWords()).toBe('moon star sun');
    expect(myLists()).toHaveLength(1);
  });

  test('lists travel in the export, with rooms’ keys unless the teacher says no', async () => {
    const key = 'k'.repeat(32);
    await fill(/^Title/, 'Space');
    await addWords('moon');
    saveRoom({ id: 'room1', key, title: 'Space', at: Date.now() });
    const files = watchDownloads();
    show(new YourData());
    await press('Export');
    expect(textOf()).toContain('This file holds keys');
    await press(/^Put the keys to my rooms/);
    await press('Export');
    expect(await files[1].text()).not.toContain(key);

    localStorage.clear();
    await open();
    await chooseFile('Import', 'export.json', files[0]);
    await expectText('Lists: 1. Rooms: 1.');
    expect(main.querySelector('[aria-label=Rooms] a').href).toContain(key);
    await open(main.querySelector('[aria-label=Lists] a').hash);
    expect(await linkedWords()).toBe('moon');
  });
});

describe('setting a game up', () => {
  test('a list that mixes capitals starts with them counting, and says so', async () => {
    await addWords('because\nMonday');
    await press(/^Look, cover, spell/);
    expect(await linkedOptions()).toMatchObject({ task: 'spell', capitals: 'count' });
    expect(await picked('Capital letters')).toBe('Count');
    expect(textOf()).toContain('must be written with theirs: Monday.');
  });

  test('a word that sounds like another needs a sentence to be spoken with it', async () => {
    await addWords('peace');
    await press(/^Listen and spell/);
    await settled();
    expect(textOf()).toContain('to be spoken with it: peace (piece).');
  });

  test('built-in words that have no meanings are not offered with a clue', async () => {
    expect(controls(/^Spell from the clue/)).toHaveLength(1);
    await pick('Language of the words', 'Français');
    expect(controls(/^Listen and spell/)).toHaveLength(1);
    expect(controls(/^Spell from the clue/)).toEqual([]);
  });

  test('the teacher changes the right answers, and they go into a snippet', async () => {
    await open('#website');
    await addWords('sofa - a long seat');
    await press(/^Spell from the clue/);
    await pick('Language of its clues', 'English');
    await press('Add another right answer to word 1');
    expect(document.activeElement).toBe(await control('Also right for word 1'));
    await fill('Also right for word 1', 'couch; settee');
    const [, tag] = (await output(/^Script snippet/)).split('</script>');
    expect(tag).toContain('clue-language="en"');
    const player = showTag(tag);
    await player.start();
    await player.finish(() => ['settee']);
    expect(player.element.view.score).toBe(50);
  });

  test('Wordfinder takes extra and banned words, and says which can come up', async () => {
    await press('Wordfinder');
    await fill(/^Extra words/, 'Zorb, QUOKKA, photosynthesis');
    await fill('Banned words', 'rate');
    const linked = (await WORDFINDER.load({})).parseOptions(await linkedOptions());
    expect(linked.value).toMatchObject({ allow: ['quokka', 'zorb'], ban: ['rate'] });
    expect(textOf()).toMatch(/can come up.*: Zorb\. .*change nothing: QUOKKA, photosynthesis\./);
    await press('On a website');
    expect(await output(/^Script snippet/)).toContain('ban="rate"');
  });

  test('nothing is shared while the game that was chosen is still loading', async () => {
    const engine = await WORDFINDER.load({});
    let arrive;
    vi.spyOn(WORDFINDER, 'load').mockReturnValue(new Promise((done) => (arrive = done)));
    expect(await output('Link')).toContain(`${SITE}spaceman/`);
    await press('Wordfinder');
    await until(() => expect(WORDFINDER.load).toHaveBeenCalled());
    expect(main.querySelector('share-panel textarea')).toBeNull();
    arrive(engine);
    expect(await output('Link')).toContain(`${SITE}wordfinder/`);
  });
});

describe('downloads', () => {
  test('with the network cut, the maker says that it cannot make the file, and can once it is back', async () => {
    const files = watchDownloads();
    network.isCut = true;
    await press('Download an HTML file');
    expect(textsOf('game-downloads .status')).toEqual([expect.stringMatching('could not be made'), '']);
    await press('Download a SCORM package');
    expect(textsOf('game-downloads .status')).toEqual(['', expect.stringMatching('could not be made')]);
    network.isCut = false;
    await press('Download a SCORM package');
    expect(files.map(({ name }) => name)).toEqual(['Spaceman SCORM.zip']);
  });

  test('a pass mark that is not a whole number from 0 to 100 makes no package', async () => {
    const files = watchDownloads();
    for (const mark of ['', '101', '7.5', '0']) {
      await fill(/^Pass mark/, mark);
      await press('Download a SCORM package');
    }
    expect(files).toHaveLength(1);
    const { 'imsmanifest.xml': manifest } = unzipSync(new Uint8Array(await files[0].arrayBuffer()));
    expect(strFromU8(manifest)).toContain('masteryscore>0<');
  });
});
