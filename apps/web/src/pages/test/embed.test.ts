import { expect, test, vi } from 'vitest';
import { createDevice } from '../../../test/device/device.js';
import { pack } from '../../../test/device/links.js';

async function alertAt(address, device = createDevice()) {
  const tab = await device.open(address);
  expect(tab.all('main > *').map((drawn) => drawn.getAttribute('role'))).toEqual(['alert']);
  return tab.text;
}

test('an iframe plays the words in its address, and without them says so and plays no others', async () => {
  const device = createDevice();
  const packed = pack({ title: '', options: { words: ['moon'] } });
  const maker = await device.open(`make/#spaceman=${packed}`, { hasBlankGames: true });
  await maker.press('3. Share');
  await maker.press('On a website');
  await maker.pick('Theme', 'Dark');
  const source = /src="([^"]+)/.exec(maker.field(/^Iframe/i).value)[1].replaceAll('&amp;', '&');
  const tab = await device.open(source);
  await tab.start();
  expect(await tab.word()).toBe('moon');
  expect(await alertAt(source.split('#')[0], device)).toContain('lacks its game’s words');
});

test.each([
  ['no game', '', 'names no game'],
  ['a game that is not here', 'game=chess', 'no game called "chess"'],
  ['every origin as its parent', 'game=spaceman&parent=*', 'parent must be'],
  ['a pattern as its parent', 'game=spaceman&parent=https://*.example', 'parent must be'],
  ['a parameter that is no attribute of the game', 'game=spaceman&onclick=x', '"onclick" is not one of'],
])('an iframe that is given %s says so', async (_, query, reason) => {
  expect(await alertAt(`embed/?${query}`)).toContain(reason);
});

test('an iframe reports to its parent’s origin where URL.canParse is missing, as on iPadOS 16', async () => {
  const post = vi.fn();
  function prepare({ URL, window }) {
    URL.canParse = undefined;
    window.parent.postMessage = post;
  }
  const tab = await createDevice().open('embed/?game=spaceman&words=moon&parent=https://school.example/a/', {
    prepare,
  });
  await tab.play();
  expect(post.mock.calls).toMatchObject([
    [{ type: 'game-end', game: 'spaceman', outcome: { score: 50 } }, 'https://school.example'],
  ]);
});
