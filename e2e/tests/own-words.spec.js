import { createRequire } from 'node:module';
import writeXlsx from 'write-excel-file/node';
import { addWords, button, output, pasteBox } from '../support/maker.js';
import { Player } from '../support/player.js';
import { ROOT } from '../support/servers.js';
import { expect, expectAccessible, test } from '../support/test.js';

const LISTS = [
  ['fr', 'Élève', 'elv'],
  ['es', 'niño', 'niño'],
  ['de', 'Größe', 'große'],
  ['el', 'σεισμός', 'σειμο'],
];

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });

  for (const [language, word, letters] of LISTS) {
    test(`a list in ${language} is won by keyboard and by touch`, async ({ host, page }) => {
      const player = await host.show(
        `<spaceman-game language="${language}" words="${word}"></spaceman-game>`,
      );
      const tap = (letter) => player.button(letter === 'ß' ? letter : letter.toUpperCase()).tap();
      await player.start();
      await page.keyboard.type(letters);
      expect(await player.view()).toMatchObject({ result: 'won', livesLeft: 5 });
      await player.start('Play again');
      for (const letter of letters) await tap(letter);
      await expect(player.element.getByRole('img', { name: word })).toHaveText(word);
    });
  }
});

test('marks and spaces show from the start', async ({ host }) => {
  const player = await host.show(`<spaceman-game words="T-shirt o'clock"></spaceman-game>`);
  await player.start();
  await expect(player.element.getByRole('img')).toHaveAccessibleName(
    /^blank, -, (blank, ){5}space, blank, ', blank/,
  );
});

test('at the end each word has its result, to print, and the missed ones can be practised', async ({
  host,
  page,
}) => {
  const player = await host.show('<spaceman-game words="comet, <i>star</i>"></spaceman-game>');
  await player.start();
  const missed = await player.word();
  await player.loseWord();
  await player.finish();
  await expect(player.element.getByRole('row', { name: missed })).toContainText('Missed');
  await player.button('Print').click();
  expect(await page.frames()[1].locator('body').textContent()).toMatch(
    /Name: _+[^]*Score: 50[^]*<i>star<\/i>/,
  );
  await player.start('Practise missed words');
  expect((await player.recording()).options).toMatchObject({ words: [{ word: missed }], rounds: 1 });
});

test('a teacher pastes a list, corrects it, tries it, and leaves with a link, a QR code and both snippets', async ({
  host,
  page,
  site,
}) => {
  await page.goto(`${site.url}make/`);
  await pasteBox(page).fill('Week 3 words\n1. comit - Has a "tail"\n2. ?!\n3. moon - Round');
  await expect(page.getByRole('listitem').last()).toHaveText(/^Line 3: "\?!" has no letter/);
  await button(page, 'Add these words').click();
  await button(page, 'On a website').click();
  await page.getByRole('textbox', { name: 'Word 1' }).fill('comet');
  await page.getByRole('button', { name: 'Remove word 2' }).click();
  await expect(output(page, 'Script')).toHaveValue(/^(?![^]*moon)[^]*comet/);
  const preview = new Player(page, 'spaceman');
  await preview.start();
  expect(await preview.word()).toBe('comet');
  await expectAccessible(page);

  const [script, iframe] = await Promise.all(
    ['Script', 'Iframe'].map((label) => output(page, label).inputValue()),
  );
  await button(page, 'By link').click();
  const link = await output(page, 'Link').inputValue();
  expect(link).toMatch(/spaceman\/#own=1\.[\w-]+$/);
  const picture = (await page.getByRole('img', { name: 'QR code' }).screenshot()).toString('base64');
  await page.goto('about:blank');
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('jsqr') });
  const scanned = await page.evaluate(async (png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return window.jsQR(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height)
      .data;
  }, picture);
  expect(scanned).toBe(link);

  for (const [show, scope] of [
    [() => host.show(script, []), page],
    [() => host.show(iframe, []), page.frameLocator('iframe')],
    [() => page.goto(link), page],
  ]) {
    await show();
    const player = new Player(page, 'spaceman', scope);
    await player.start();
    expect((await player.view()).clue).toBe('Has a "tail"');
    await player.finish();
    await player.element.evaluate((element) => element.quit());
  }
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Edit this game' }).click();
  await expect(page.getByRole('textbox', { name: 'Word 1' })).toHaveValue('comet');
});

test('a long list offers a sample, and says when it is too long for a QR code', async ({ page, site }) => {
  await page.goto(`${site.url}make/`);
  await addWords(
    page,
    Array.from({ length: 300 }, (_, index) => `w${index}\tclue ${(index ** 7).toString(36)}`).join('\n'),
  );
  await expect(page.getByText(/this list has 300/)).toBeVisible();
  await page.getByRole('button', { name: 'Random 200' }).click();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await button(page, 'On a website').click();
  await expect(output(page, 'Script')).toHaveValue(/w2\d\d/);
});

test('a saved file and a workbook are read, and a PDF is refused by name', async ({ page, site }) => {
  await page.goto(`${site.url}make/`);
  const choose = (files) => page.getByLabel('Choose a file').setInputFiles(files);
  await choose(`${ROOT}/packages/words/test/fixtures/clues-excel-semicolons-1252.csv`);
  await button(page, 'Add these words').click();
  await expect(page.getByRole('textbox', { name: 'Word 2' })).toHaveValue('café');
  await choose({
    name: 'a.xlsx',
    mimeType: 'application/octet-stream',
    buffer: await writeXlsx([['Word'], ['nebula']]).toBuffer(),
  });
  await expect(page.getByText('1 word found in a.xlsx')).toBeVisible();
  await button(page, 'Add these words').click();
  await expect(page.getByRole('textbox', { name: 'Word 6' })).toHaveValue('nebula');
  await choose({ name: 'a.pdf', mimeType: 'application/octet-stream', buffer: Buffer.from('%PDF-1.4') });
  await expect(page.getByText(/This is a PDF/)).toBeVisible();
});

test('Wordfinder takes extra and banned words, and says which can come up', async ({ page, site }) => {
  await page.goto(`${site.url}make/`);
  await page.getByRole('button', { name: 'Wordfinder' }).click();
  await page.getByLabel('Extra words').fill('Zorb, QUOKKA, photosynthesis');
  await page.getByLabel('Banned words').fill('rate');
  await expect(
    page.getByText(/can come up.*: Zorb\. .*change nothing: QUOKKA, photosynthesis\./),
  ).toBeVisible();
  await button(page, 'On a website').click();
  await expect(output(page, 'Script')).toHaveValue(/ban="rate"/);
  await button(page, 'By link').click();
  await page.goto(await output(page, 'Link').inputValue());
  const player = new Player(page, 'wordfinder');
  await player.start();
  expect((await player.recording()).options).toMatchObject({ allow: ['quokka', 'zorb'], ban: ['rate'] });
});

test('the maker shares nothing while the game that was chosen is still loading', async ({ page, site }) => {
  await page.goto(`${site.url}make/`);
  await expect(output(page, 'Link')).toHaveValue(/spaceman/);
  const held = [];
  await page.route(/lexicon-/, (route) => held.push(route));
  await page.getByRole('button', { name: 'Wordfinder' }).click();
  await expect.poll(() => held.length).toBe(1);
  await expect(output(page, 'Link')).toHaveCount(0);
  await held[0].continue();
  await expect(output(page, 'Link')).toHaveValue(/wordfinder/);
});
