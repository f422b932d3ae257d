import { fileURLToPath } from 'node:url';
import { defaultClientConditions, type InlineConfig } from 'vite';
import { GAMES } from '../src/games.js';
import { elementLoaders } from './elements.js';
import { preloadFonts, sharedParts } from './pages.js';
import { squeezeTemplates } from './squeeze.js';

const PAGES = ['.', 'make', 'progress', 'room', 'credits', 'embed', ...GAMES.map(({ id }) => id)];

/** Left alone, the bundler splits what a game's page needs at once into thirty requests. */
const CHUNKS = [
  {
    name: 'visit',
    test: /preload-helper|rolldown|storage[\\/]|src[\\/](visit|address|data[\\/](shelf|dailies|calendar))\./,
  },
  {
    name: 'shell',
    tags: ['$initial' as const],
    minShareCount: GAMES.length,
    test: /(?<!pages[\\/]\w+)\.[jt]s$/,
  },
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
  plugins: [sharedParts(), preloadFonts(), elementLoaders(), squeezeTemplates()],
  build: {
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
