import { expect, test } from '../support/test.js';

async function begin(host, attributes) {
  const player = await host.show(`<spaceman-game ${attributes}></spaceman-game>`);
  await player.start();
  return player;
}

test('in Turkish, the keys I and İ each find their own letter', async ({ host }) => {
  const player = await begin(host, 'language="tr" words="IŞIKLİ"');
  await player.button('I').click();
  expect((await player.view()).pattern).toEqual(['I', null, 'I', null, null, null]);
  await player.button('İ').click();
  expect(await player.view()).toMatchObject({ livesLeft: 5, pattern: ['I', null, 'I', null, null, 'İ'] });
});

test('an Arabic word runs from right to left, and is joined once it is finished', async ({ host }) => {
  const player = await begin(host, 'language="ar" words="كتب"');
  const word = player.element.locator('[part=word]');
  await player.button('ك').click();
  const [first, last] = await Promise.all([
    word.locator('b').first().boundingBox(),
    word.locator('b').last().boundingBox(),
  ]);
  await expect(word.locator('b').first()).toHaveText('ك');
  expect(first.x).toBeGreaterThan(last.x);
  for (const letter of 'تب') await player.button(letter).click();
  await expect(word.locator('span')).toHaveText('كتب');
  await expect(word.locator('b')).toHaveCount(0);
});

test('a Korean syllable counts only when it is finished', async ({ host, page }) => {
  const player = await begin(host, 'language="ko" words="학하교" rounds="1"');
  const session = await page.context().newCDPSession(page);
  const press = (field) =>
    field.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'ㅎ', composed: true, bubbles: true, cancelable: true }),
    );
  expect(await player.element.getByRole('textbox').evaluate(press)).toBe(true);
  for (const text of ['ㅎ', '하', '학'])
    await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  expect((await player.recording()).moves).toEqual([]);
  await session.send('Input.insertText', { text: '학' });
  expect((await player.recording()).moves.map(([, { letter }]) => letter)).toEqual(['학']);
});

test('a Persian half space has a key with a name, and the word is spelled with it', async ({ host }) => {
  const player = await begin(host, 'language="fa" task="spell" words="می&zwnj;رو"');
  await player.button('Cover it').click();
  for (const key of ['م', 'ی', 'half space', 'ر', 'و', 'Check']) await player.button(key).click();
  expect((await player.view()).score).toBe(50);
});
