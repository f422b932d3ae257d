// The scripts of the pages that game-page.ts can open, by their paths. It bundles this file.
async function gamePage(element, listed) {
  const [{ listing }, { openGamePage }] = await Promise.all([
    listed,
    import('../src/pages/game.js'),
    element,
  ]);
  openGamePage(listing);
}

export const scripts = {
  '/': () => import('../src/pages/home.js'),
  '/daily/': () => import('../src/pages/daily.js'),
  '/progress/': () => import('../src/pages/progress.js'),
  '/spaceman/': () =>
    gamePage(import('@orbit-arcade/elements/spaceman'), import('../src/games/spaceman/listing.js')),
  '/wordfinder/': () =>
    gamePage(import('@orbit-arcade/elements/wordfinder'), import('../src/games/wordfinder/listing.js')),
  '/patternlight/': () =>
    gamePage(import('@orbit-arcade/elements/patternlight'), import('../src/games/patternlight/listing.js')),
  '/host/': () =>
    Promise.all([import('@orbit-arcade/elements/spaceman'), import('@orbit-arcade/elements/wordfinder')]),
};
