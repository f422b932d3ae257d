import { createRequire } from 'node:module';
import { button, goTo, output, pasteBox, shareBy } from '../support/maker.js';
import { Player } from '../support/player.js';
import { expect, expectAccessible, test } from '../support/test.js';

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });

  test('a list in German is won by keyboard and by touch', async ({ host, page }) => {
    const player = await host.show('<spaceman-game language="de" words="Größe"></spaceman-game>');
    await player.start();
    // A letter that a US keyboard lacks arrives as text, as it does from a dead key.
    await page.keyboard.type('große');
    expect(await player.view()).toMatchObject({ result: 'won', livesLeft: 5 });
    await player.start('Play again');
    for (const letter of 'GROßE') await player.button(letter).tap();
    await expect(player.element.getByRole('img', { name: 'Größe' })).toHaveText('Größe');
  });
});

test('at the end each word has its result, to print, and the missed ones can be practised', async ({
  host,
  page,
}) => {
  const player = await host.show(
    '<spaceman-game words="comet, <i>star</i>"><span slot="caption">Week 3</span></spaceman-game>',
  );
  await player.start();
  const missed = await player.word();
  await player.loseWord();
  await player.finish();
  await expect(player.element.getByRole('row', { name: missed })).toContainText('Missed');
  await player.button('Print').click();
  expect(await page.frames()[1].locator('body').textContent()).toMatch(
    /^\s*Spaceman: Week 3[^]*Name: _+[^]*Score: 50[^]*<i>star<\/i>/,
  );
  await player.start('Practise missed words');
  expect((await player.recording()).options).toMatchObject({ words: [{ word: missed }], rounds: 1 });
  await player.finish();
  await player.button('Print').click();
  const paper = page.frames().at(-1);
  await expect(paper.getByRole('heading')).toHaveText(['Spaceman: Week 3', 'Practise missed words']);
  await expect(paper.getByRole('row', { name: missed })).toHaveText([/Missed/, /✓/]);
});

test('a teacher pastes a list, corrects it, tries it, and leaves with a link, a QR code and both snippets', async ({
  host,
  page,
  site,
}) => {
  await page.goto(`${site.url}make/`);
  await pasteBox(page).fill('Week 3 words\n1. comit - Has a "tail"\n2. ?!\n3. moon - Round');
  await expect(
    page.getByRole('list', { name: 'Notes on your list' }).getByRole('listitem').last(),
  ).toHaveText(/^Line 3: "\?!" has no letter/);
  await button(page, 'Add these words').click();

  await page.getByRole('textbox', { name: 'Word 1' }).fill('comet');
  await page.getByRole('button', { name: 'Remove word 2' }).click();
  await goTo(page, 'Activity');
  await page.getByRole('radio', { name: 'Guess the letters' }).check();
  await expectAccessible(page);
  await shareBy(page, 'On a website');
  await expect(output(page, 'Script')).toHaveValue(/^(?![^]*moon)[^]*comet/);
  const preview = new Player(page, 'spaceman');
  await preview.start();
  expect(await preview.word()).toBe('comet');
  await expectAccessible(page);

  const [script, iframe] = await Promise.all(
    ['Script', 'Iframe'].map((label) => output(page, label).inputValue()),
  );
  await shareBy(page, 'By link');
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
