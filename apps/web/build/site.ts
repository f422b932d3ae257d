import { fileURLToPath } from 'node:url';
import { defaultClientConditions, type InlineConfig } from 'vite';
import FLOOR from '../../../scripts/floor/floor.json' with { type: 'json' };
import { GAMES } from '../src/games/index.js';
import { minifyTemplates } from './minify.js';
import { checkFloor, preloadFonts, sharedParts } from './pages.js';
import { translations } from './texts.js';

const PAGES = [
  '.',
  'daily',
  'make',
  'progress',
  'room',
  'privacy',
  'credits',
  'embed',
  ...GAMES.map(({ id }) => id),
];

const OF_ONE_GAME_OR_PAGE =
  /-core[\\/]|packages[\\/]words|src[\\/](pages|games[\\/](?!listing|editions)|data[\\/](filing|history))/;

/** Left alone, the bundler splits what a game's page needs at once into thirty requests. */
const CHUNKS = [
  {
    name: 'visit',
    test: /preload-helper|rolldown|src[\\/](storage|input|texts|stores[\\/](store|today|theme|languages)|games[\\/]editions|visit|address|data[\\/](shelf|dailies|calendar))\b/,
  },
  {
    name: 'shell',
    tags: ['$initial' as const],
    minShareCount: GAMES.length,
    test: (id: string): boolean => /\.[jt]s$/.test(id) && !OF_ONE_GAME_OR_PAGE.test(id),
  },
];

export const DIST = fileURLToPath(new URL('../dist', import.meta.url));
export const PACKAGES = fileURLToPath(new URL('../../../packages', import.meta.url));

/** The build rewrites any syntax, in scripts or styles, that these lack. */
export const BROWSERS = [
  `safari${FLOOR.safari}`,
  `ios${FLOOR.safari_ios}`,
  `chrome${FLOOR.chrome}`,
  `firefox${FLOOR.firefox}`,
];

export const baseConfig = {
  root: fileURLToPath(new URL('..', import.meta.url)),
  base: './',
  // Reading the packages' source gives hot reload across them.
  resolve: { conditions: ['orbit-source', ...defaultClientConditions] },
} satisfies InlineConfig;

export const siteConfig = {
  ...baseConfig,
  appType: 'mpa',
  resolve: {
    ...baseConfig.resolve,
    alias: {
      '../zip/zipToArrayBuffer.js': fileURLToPath(
        new URL('../src/features/classes/teacher/zip-in-page.ts', import.meta.url),
      ),
    },
  },
  plugins: [sharedParts(), translations(), preloadFonts(), checkFloor(), minifyTemplates()],
  build: {
    target: BROWSERS,
    // A strict Content-Security-Policy forbids data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: { codeSplitting: { groups: CHUNKS } },
      input: PAGES.map((page) => fileURLToPath(new URL(`../${page}/index.html`, import.meta.url))),
    },
  },
} satisfies InlineConfig;
