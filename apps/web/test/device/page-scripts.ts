// The scripts of the pages that a tab can open, by their paths. page-bundle.ts bundles this file.
async function gamePage(element, listed) {
  const [{ listing }, { openGamePage }] = await Promise.all([
    listed,
    import('../../src/pages/game.js'),
    element,
  ]);
  openGamePage(listing);
}

/** As build/standalone.ts writes it. */
async function gameFile(game, element, engined) {
  const [{ engine }, { openGame }] = await Promise.all([
    engined,
    import('../../src/features/standalone/open.js'),
    element,
  ]);
  void openGame(game, engine);
}

export const scripts = {
  '/': () => import('../../src/pages/home.js'),
  '/class/': () => import('../../src/pages/pupil.js'),
  '/club/': () => import('../../src/pages/club.js'),
  '/daily/': () => import('../../src/pages/daily.js'),
  '/embed/': () => import('../../src/pages/embed.js'),
  '/learn/': () => import('../../src/pages/learn.js'),
  '/paper/': () => import('../../src/pages/paper.js'),
  '/make/': () => import('../../src/pages/make.js'),
  '/room/': () => import('../../src/pages/teacher.js'),
  '/scoreboard/': () => import('../../src/pages/scoreboard.js'),
  '/progress/': () => import('../../src/pages/progress.js'),
  '/spaceman/': () =>
    gamePage(import('@orbit-arcade/elements/spaceman'), import('../../src/games/spaceman/listing.js')),
  '/wordfinder/': () =>
    gamePage(import('@orbit-arcade/elements/wordfinder'), import('../../src/games/wordfinder/listing.js')),
  '/patternlight/': () =>
    gamePage(
      import('@orbit-arcade/elements/patternlight'),
      import('../../src/games/patternlight/listing.js'),
    ),
  '/spaceman.html': () =>
    gameFile(
      'spaceman',
      import('@orbit-arcade/elements/spaceman'),
      import('../../src/games/spaceman/engine.js'),
    ),
  '/wordfinder.html': () =>
    gameFile(
      'wordfinder',
      import('@orbit-arcade/elements/wordfinder'),
      import('../../src/games/wordfinder/engine.js'),
    ),
  '/patternlight.html': () =>
    gameFile(
      'patternlight',
      import('@orbit-arcade/elements/patternlight'),
      import('../../src/games/patternlight/engine.js'),
    ),
  '/host/': () =>
    Promise.all([import('@orbit-arcade/elements/spaceman'), import('@orbit-arcade/elements/wordfinder')]),
};
