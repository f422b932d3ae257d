import { main, SITE, textOf, until } from '../../../test/dom.js';
import { render } from 'lit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Player } from '../../../test/dom-player.js';
import { iframeSnippet } from '../../features/maker/snippets.js';
import { listing } from '../../games/spaceman/listing.js';
import { packOwnGame } from '../../services/links/linked-games.js';

let loads = 0;

/** Runs the iframe's script at an address, and gives what it draws. */
async function openFrame(address) {
  render('', main);
  history.replaceState(null, '', address);
  await import(/* @vite-ignore */ `../embed.ts?load=${++loads}`);
  return until(() => main.firstElementChild ?? expect.fail('Nothing is drawn.'));
}

async function alertAt(address) {
  const drawn = await openFrame(address);
  expect(drawn.getAttribute('role')).toBe('alert');
  return textOf(drawn);
}

test('an iframe plays the words in its address, and without them says so and plays no others', async () => {
  const packed = await packOwnGame({ title: '', options: { words: ['moon'] } });
  const snippet = iframeSnippet({ listing, title: '', packed }, { theme: 'dark' }, '');
  const source = /src="([^"]+)/.exec(snippet)[1].replaceAll('&amp;', '&');
  const player = new Player(await openFrame(source));
  await player.start();
  expect(await player.word()).toBe('moon');
  expect(await alertAt(source.split('#')[0])).toContain('lacks its game’s words');
});

test.each([
  ['no game', '', 'names no game'],
  ['a game that is not here', 'game=chess', 'no game called "chess"'],
  ['every origin as its parent', 'game=spaceman&parent=*', 'parent must be'],
  ['a pattern as its parent', 'game=spaceman&parent=https://*.example', 'parent must be'],
  ['a parameter that is no attribute of the game', 'game=spaceman&onclick=x', '"onclick" is not one of'],
])('an iframe that is given %s says so', async (_, query, reason) => {
  expect(await alertAt(`${SITE}embed/?${query}`)).toContain(reason);
});

test('an iframe reports to its parent’s origin where URL.canParse is missing, as on iPadOS 16', async () => {
  const { canParse } = URL;
  onTestFinished(() => void (URL.canParse = canParse));
  delete URL.canParse;
  const post = vi.spyOn(window.parent, 'postMessage').mockReturnValue();
  const player = new Player(
    await openFrame(`${SITE}embed/?game=spaceman&words=moon&parent=https://school.example/a/`),
  );
  await player.start();
  await player.finish();
  expect(post.mock.calls).toMatchObject([
    [{ type: 'game-end', game: 'spaceman', outcome: { score: 50 } }, 'https://school.example'],
  ]);
});
