import { fileURLToPath } from 'node:url';
import { minifyTemplateLiterals } from 'rollup-plugin-minify-template-literals';
import { defaultClientConditions, type InlineConfig, type Plugin } from 'vite';
import FLOOR from '../../../scripts/floor/floor.json' with { type: 'json' };
import { GAMES } from '../src/games/index.js';
import { LANGUAGES } from '../src/i18n/languages.js';
import { withDesignStyles } from './design-styles.js';
import { checkFloor, preloadFonts, sharedParts } from './pages.js';

const PAGES = [
  '.',
  'daily',
  'club',
  'learn',
  'paper',
  'make',
  'progress',
  'scoreboard',
  'room',
  'class',
  'privacy',
  'credits',
  'embed',
  ...GAMES.map(({ id }) => id),
];

const OF_ONE_GAME_OR_PAGE =
  /ts-fsrs|features[\\/](learn|review)[\\/](?!messages|who-plays)|-core[\\/]|packages[\\/]words|elements[\\/]src[\\/]games|web[\\/]src[\\/]games[\\/](?!contract[\\/])\w+[\\/](listing|engine|spelling)/;
/** Left alone, the bundler splits what a page needs at once into thirty requests. */
const CHUNKS = [
  ...Object.keys(LANGUAGES)
    .filter((code) => code !== 'en')
    .map((code) => ({
      name: `texts-${code}`,
      test: (id: string): boolean => id.endsWith(`/messages/${code}.ts`),
    })),
  {
    name: 'every-page',
    tags: ['$initial' as const],
    minShareCount: PAGES.length - 1,
    test: /\.[jt]s$|preload-helper|rolldown/,
  },
  {
    name: 'every-game',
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

/** A script's minifier must leave templates alone, so the styles and markup in them need one of their own. */
export function minifyTemplates(): Plugin {
  // It may drop only white space that means nothing. In an `svg` template, a closing slash is what ends a shape.
  const minifyOptions = { keepClosingSlash: true, conservativeCollapse: true, removeEmptyAttributes: false };
  const options = { include: '**/*.ts', failOnError: true, options: { minifyOptions } };
  return { ...(minifyTemplateLiterals(options) as Plugin), apply: 'build' };
}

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
        new URL('../src/features/classes/teacher/report/zip-in-page.ts', import.meta.url),
      ),
    },
  },
  plugins: [sharedParts(), withDesignStyles(), preloadFonts(), checkFloor(), minifyTemplates()],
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
