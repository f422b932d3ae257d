import { inflateSync } from 'node:zlib';
import writeXlsx from 'write-excel-file/node';
import { addWords, button, cell, goTo, output, pasteBox } from '../support/maker.js';
import { ROOT } from '../support/servers.js';
import { expect, expectAccessible, test } from '../support/test.js';

const DOCUMENT = `${ROOT}/packages/words/test/fixtures/table-in-a-document.docx`;
const myLists = (page) => page.getByRole('list', { name: 'Lists' }).getByRole('link');

/** The words that the link on show holds, once it is up to date. */
function expectLinked(page) {
  return expect.poll(async () => {
    await goTo(page, 'Share');
    await expect(page.locator('share-panel [aria-busy=false]')).toBeVisible();
    const [, packed] = (await output(page, 'Link').inputValue()).split('#own=1.');
    await goTo(page, 'Words');
    const { words = [] } = JSON.parse(inflateSync(Buffer.from(packed, 'base64url'))).options;
    return words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join(' ');
  });
}

test.beforeEach(({ page, site }) => page.goto(`${site.url}make/`));

test.describe('bringing a list in', () => {
  test('pasted words are shown as they were read, outlast a reload, and are added once by a double click', async ({
    page,
  }) => {
    const pasted = 'English,French\ndog,chien\nmoon,lune';
    await pasteBox(page).fill(pasted);
    await button(page, 'No, the other way round').click();
    await expectLinked(page).toBe('chien=dog lune=moon');
    await expectAccessible(page);
    await page.reload();
    await expect(pasteBox(page)).toHaveValue(pasted);
    await button(page, 'Add these words').dblclick();
    await expect(pasteBox(page)).toHaveValue('');
    await expect(page.getByText('Words added: 2.')).toBeVisible();
  });

  test('a Word document and a workbook are read, by libraries that are fetched only then', async ({
    page,
  }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await addWords(page, 'moon');
    expect(fetched.filter((url) => /document|spreadsheet/.test(url))).toEqual([]);
    await page.getByLabel('Choose a file').setInputFiles(DOCUMENT);
    await expect(page.getByText(/words found in/)).toBeVisible();
    expect(fetched.filter((url) => /document/.test(url))).not.toEqual([]);
    const buffer = await writeXlsx([['Word'], ['nebula']]).toBuffer();
    await page.getByLabel('Choose a file').setInputFiles({ name: 'a.xlsx', mimeType: 'text/plain', buffer });
    await expect(page.getByText('1 word found in a.xlsx')).toBeVisible();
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
    await expect(page.getByText('no space to save your list')).toBeVisible();
    await expectLinked(page).toBe('cat dog elephant');
    await page.reload();
    await expectLinked(page).toBe('cat dog elephant');
    await page.getByRole('button', { name: /^Delete cat/ }).click();
    await page.reload();
    await expectLinked(page).toBe('cat dog elephant');
    await expect(myLists(page)).toHaveCount(0);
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
});
