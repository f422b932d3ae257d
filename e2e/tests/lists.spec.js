import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import writeXlsx from 'write-excel-file/node';
import { addWords, button, cell, output, pasteBox } from '../support/maker.js';
import { test } from '../support/scoreboard.js';
import { ROOT } from '../support/servers.js';
import { expect, expectAccessible } from '../support/test.js';

const DOCUMENT = `${ROOT}/packages/words/test/fixtures/table-in-a-document.docx`;
const numbered = (count) => Array.from({ length: count }, (_, index) => `w${index + 1}`).join('\n');
const myLists = (page) => page.getByRole('list', { name: 'Lists' }).getByRole('link');

/** The words that the link on show holds, once it is up to date. */
function expectLinked(page) {
  return expect.poll(async () => {
    await expect(page.locator('share-panel [aria-busy=false]')).toBeVisible();
    const [, packed] = (await output(page, 'Link').inputValue()).split('#own=1.');
    const { words = [] } = JSON.parse(inflateSync(Buffer.from(packed, 'base64url'))).options;
    return words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join(' ');
  });
}

test.beforeEach(({ page, site }) => page.goto(`${site.url}make/`));

test.describe('bringing a list in', () => {
  test('pasted words are in the link before they are added, and outlast a reload', async ({ page }) => {
    await pasteBox(page).fill('moon\nstar');
    await expectLinked(page).toBe('moon star');
    await page.reload();
    await expect(pasteBox(page)).toHaveValue('moon\nstar');
    await button(page, 'Add these words').dblclick();
    await expect(pasteBox(page)).toHaveValue('');
    await expect(page.getByText('Words added: 2.')).toBeVisible();
  });

  test('text that gives no words stays, and nothing is shared in its place', async ({ page }) => {
    await pasteBox(page).fill('123\n456');
    await button(page, 'Add these words').click();
    await expect(page.getByRole('alert')).toContainText('No words were found');
    await expect(pasteBox(page)).toHaveValue('123\n456');
    await expect(page.getByText('nothing to share yet')).toBeVisible();
  });

  test('one tap swaps English and French, and the header row can be overruled', async ({ page }) => {
    await pasteBox(page).fill('English,French\ndog,chien\nmoon,lune');
    await button(page, 'No, the other way round').click();
    await expectLinked(page).toBe('chien=dog lune=moon');
    await expect(page.getByText('the list’s language is French.')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Header row').selectOption('None');
    await expectLinked(page).toBe('French=English chien=dog lune=moon');
  });

  test('a separator can be typed', async ({ page }) => {
    await pasteBox(page).fill('moon@@round\nstar@@bright');
    await page.getByText('Still not right?').click();
    await page.getByLabel('Or type what is between').pressSequentially('@@');
    await expectLinked(page).toBe('moon=round star=bright');
  });

  test('a list that has been added is swapped with its languages, and Undo puts both back', async ({
    page,
  }) => {
    const language = page.getByLabel('Language of your list').locator(':checked');
    await addWords(page, 'French,English\nchien,dog\nlune,moon');
    await button(page, 'Swap words and clues').click();
    await expectLinked(page).toBe('dog=chien moon=lune');
    await expect(language).toHaveText('English');
    await button(page, 'Undo').click();
    await expectLinked(page).toBe('chien=dog lune=moon');
    await expect(language).toHaveText('French');
  });

  test('a word that grows past 40 characters as it is normalised cannot be shared', async ({ page }) => {
    await addWords(page, 'moon');
    await cell(page, 'Word 1').fill('\u0958'.repeat(40));
    await expect(page.getByText('cannot be shared yet. Word 1 is too long')).toBeVisible();
  });

  test('a Word document’s library is fetched only when one is dropped', async ({ page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await addWords(page, 'moon');
    expect(fetched.filter((url) => /document|spreadsheet/.test(url))).toEqual([]);
    await page.getByLabel('Choose a file').setInputFiles(DOCUMENT);
    await expect(page.getByText(/words found in/)).toBeVisible();
    expect(fetched.filter((url) => /document/.test(url))).not.toEqual([]);
  });

  test('with three columns that could serve, the teacher is asked which', async ({ page }) => {
    await pasteBox(page).fill('Article,German,French,English\nder,Hund,chien,dog\nder,Mond,lune,moon');
    await expect(page.getByRole('alert')).toContainText('Which has the words');
    await page.getByLabel('Words are in').selectOption('Column 3: French');
    await page.getByLabel('Clues are in').selectOption('Column 4: English');
    await expectLinked(page).toBe('chien=dog lune=moon');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('the teacher picks a workbook’s sheet, and a text file’s encoding', async ({ page }) => {
    const choose = (name, buffer) =>
      page.getByLabel('Choose a file').setInputFiles({ name, buffer, mimeType: 'text/plain' });
    const sheets = [
      { sheet: 'Old', data: [['sun']] },
      { sheet: 'New', data: [['moon']] },
    ];
    await choose('weeks.xlsx', await writeXlsx(sheets).toBuffer());
    await page.getByRole('combobox', { name: 'Sheet' }).selectOption('New');
    await button(page, 'Add these words').click();
    await expect(cell(page, 'Word 1')).toHaveValue('moon');

    await choose('polish.txt', Buffer.from('ko\xf1', 'latin1'));
    await page.getByText('Still not right?').click();
    await page.getByLabel('Letters are saved as').selectOption('Central European');
    await expectLinked(page).toBe('moon koń');
  });

  test('pasting the same words again adds their clues, and a word edited into another gets a note', async ({
    page,
  }) => {
    await addWords(page, 'moon\nstar\nsun');
    await addWords(page, 'Moon - round\nstar - bright');
    await expect(page.getByText('Words added: 0. Words with a new clue or answer: 2.')).toBeVisible();
    await expectLinked(page).toBe('moon=round star=bright sun');
    await cell(page, 'Word 3').fill('MOON');
    await expect(page.getByText('Word 3 is the same as word 1')).toBeVisible();
  });

  test('at 360 px the whole of a long word shows', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await addWords(page, 'internationalisation - across the world');
    expect(await cell(page, 'Word 1').evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test.describe('no work is lost', () => {
  test('clearing the list can be undone, even after a quick reload on a slow network', async ({ page }) => {
    await addWords(page, 'moon\nstar');
    await expectLinked(page).toBe('moon star');
    await page.route('**/make/', (route) => setTimeout(() => route.continue(), 1000));
    await button(page, 'Clear the list').click();
    await expect(button(page, 'Undo')).toBeFocused();
    await page.reload();
    await button(page, 'Undo').click();
    await expectLinked(page).toBe('moon star');
  });

  test('each game’s work outlasts a switch of game and a reload', async ({ page }) => {
    await addWords(page, 'moon\nstar');
    await button(page, 'Wordfinder').click();
    await page.getByLabel('Banned words').fill('rate');
    await button(page, 'PatternLight').click();
    await page.reload();
    await button(page, 'Wordfinder').click();
    await expect(page.getByLabel('Banned words')).toHaveValue('rate');
    await button(page, 'Spaceman').click();
    await expectLinked(page).toBe('moon star');
  });

  for (const [length, then] of [
    [260, (page) => page.reload()],
    [201, (page) => button(page, 'Remove word 9').click()],
  ]) {
    test(`the link holds the three of ${length} words that are ticked, whatever comes next`, async ({
      page,
    }) => {
      await addWords(page, numbered(length));
      await button(page, 'Untick all').click();
      for (const place of [1, 2, 5]) await page.getByLabel(`Use word ${place}`, { exact: true }).check();
      await then(page);
      await expect(page.getByRole('heading', { name: /^Your list: 2[06]0 words/ })).toBeVisible();
      await expect(page.getByText('Ticked: 3.')).toBeVisible();
      await expectLinked(page).toBe('w1 w2 w5');
    });
  }

  test('a file’s words outlast a reload, though Add was never pressed', async ({ page }) => {
    await page.getByLabel('Title').fill('Space');
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('moon\nstar') });
    await expectLinked(page).toBe('moon star');
    await page.reload();
    await expect(cell(page, 'Word 2')).toHaveValue('star');
  });

  test('undoing an Add brings its text back', async ({ page }) => {
    await addWords(page, 'dog,chien\nmoon,lune');
    await button(page, 'Undo').click();
    await expect(pasteBox(page)).toHaveValue('dog,chien\nmoon,lune');
    await expect(page.getByText('Words added')).toHaveCount(0);
  });

  test('with storage full the teacher is told, a reload keeps the newer words, and a list can be deleted', async ({
    page,
  }) => {
    await addWords(page, 'cat\ndog');
    await page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size > 0;) {
        try {
          localStorage.setItem(`filler${key++}`, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await addWords(page, 'elephant');
    await expect(page.getByText('no room to save your list')).toBeVisible();
    await expectLinked(page).toBe('cat dog elephant');
    await page.reload();
    await expectLinked(page).toBe('cat dog elephant');
    await page.getByRole('button', { name: /^Delete cat/ }).click();
    await page.reload();
    await expectLinked(page).toBe('cat dog elephant');
    await expect(myLists(page)).toHaveCount(0);
  });

  test('two tabs work on one list', async ({ context, page }) => {
    await addWords(page, 'moon');
    const tab = await context.newPage();
    await tab.goto(await myLists(page).evaluate(({ href }) => href));
    await addWords(tab, 'star');
    await addWords(page, 'sun');
    for (const each of [page, tab]) await expectLinked(each).toBe('moon star sun');
    await expect(myLists(page)).toHaveCount(1);
  });
});

test.describe('My lists', () => {
  test('last week’s list is there, dated, to open, copy, rename, delete and get back', async ({
    page,
    site,
  }) => {
    await page.clock.setFixedTime('2027-01-04T10:00:00');
    await page.getByLabel('Title').fill('Week 1');
    await addWords(page, 'moon\nstar');
    await page.clock.setFixedTime('2027-01-11T10:00:00');
    await page.goto('about:blank');
    await page.goto(`${site.url}make/`);
    await expect(page.getByText('2 words · Jan 4, 2027')).toBeVisible();

    await button(page, 'Copy Week 1').dblclick();
    await button(page, 'Rename Copy of Week 1').click();
    await page.getByLabel('New title').fill('Week 2');
    await page.keyboard.press('Enter');
    await expect(myLists(page)).toHaveText(['Week 2', 'Week 1']);
    await myLists(page).first().click();
    await addWords(page, 'sun');
    await expectAccessible(page);

    await button(page, 'Delete Week 2').dblclick();
    await expect(myLists(page)).toHaveText(['Week 1']);
    await expect(cell(page, 'Word 1')).toHaveCount(0);
    await button(page, 'Undo deleting Week 2').click();
    await myLists(page).last().click();
    await expectLinked(page).toBe('moon star');
    await myLists(page).first().click();
    await expectLinked(page).toBe('moon star sun');
  });

  test('a ready-made list opens, and joins My lists only once it is changed', async ({ page }) => {
    await button(page, 'Ready-made lists').click();
    await page.getByRole('link', { name: 'Animals' }).click();
    await expectLinked(page).toMatch(/\bpony\b/);
    await expect(myLists(page)).toHaveCount(0);
    await page.getByRole('radio', { name: 'Listen and spell' }).check();
    await expect(myLists(page)).toHaveText(['Animals']);
  });

  test('lists travel in the export, with rooms’ keys unless the teacher says no', async ({
    arcade,
    page,
    site,
  }) => {
    await page.goto(`${arcade.url}make/`);
    await page.getByLabel('Title').fill('Space');
    await addWords(page, 'moon');
    await button(page, 'With a class').click();
    await button(page, 'Make a room').click();
    await page.waitForURL(/owner=/);
    const key = page.url().split('.').at(-1);
    await page.goto(`${arcade.url}progress/`);
    const exported = async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
      return download.path();
    };
    const file = await exported();
    await expect(page.getByText('This file holds keys')).toBeVisible();
    await page.getByLabel('Put the keys to my rooms').uncheck();
    expect(readFileSync(await exported(), 'utf8')).not.toContain(key);

    await page.goto(`${site.url}progress/`);
    await page.getByLabel('Import').setInputFiles(file);
    await expect(page.getByText('Lists: 1. Rooms: 1.')).toBeVisible();
    await page.goto(`${site.url}make/`);
    await expect(page.getByRole('list', { name: 'Rooms' }).getByRole('link')).toHaveAttribute(
      'href',
      new RegExp(key),
    );
    await myLists(page).click();
    await expectLinked(page).toBe('moon');
  });
});
