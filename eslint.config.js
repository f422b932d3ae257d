import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import imports, { createNodeResolver } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { floorRule } from './scripts/floor/scripts-rule.js';
import { LAYERS } from './scripts/layers.js';

/** Lets the source under `folder` import only the named workspace packages, and none of `banned`. */
function layer(folder, allowed, banned = []) {
  const others = allowed.length > 0 ? `(?!(${allowed.join('|')})($|/))` : '';
  const patterns = [
    {
      regex: `^@orbit-arcade/${others}`,
      message: 'Imports point one way: apps → elements → cores → words, game-kit.',
    },
    { regex: '^(\\.\\./)+([^./][^/]*/){1,2}(src|dist)/', message: 'Import another package by its name.' },
    ...banned.map((regex) => ({ regex, message: 'This does not belong in this layer.' })),
  ];
  return {
    files: [`${folder}/src/**`],
    ignores: ['**/test/**'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** Imports between a package's own folders point one way too. */
const ZONES = Object.entries(LAYERS).flatMap(([source, folders]) =>
  folders.slice(1).map((folder, above) => ({
    target: `${source}/${folder}`,
    from: folders.slice(0, above + 1).map((each) => `${source}/${each}`),
    message: 'A folder may import only those that come after it in scripts/layers.js.',
  })),
);

const CORES = '[a-z]+-core';

export default defineConfig(
  { ignores: ['**/dist', 'packages/words*/data', 'api', '**/test-results'] },
  js.configs.recommended,
  lit.configs['flat/recommended'],
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  {
    files: ['**/test/**', 'e2e/**', '**/*.js'],
    extends: [typescript.configs.disableTypeChecked],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: ['packages/*/src/**/*.ts', 'apps/web/{src,worker}/**/*.ts'],
    ignores: ['**/test/**'],
    plugins: { browsers: { rules: { floor: floorRule } } },
    rules: { 'browsers/floor': 'error' },
  },
  {
    files: Object.keys(LAYERS).map((source) => `${source}/**`),
    ignores: ['**/test/**'],
    plugins: { imports },
    settings: { 'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts'] } })] },
    rules: { 'imports/no-restricted-paths': ['error', { zones: ZONES }] },
  },
  {
    files: ['packages/elements/src/games/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name=/^(GameController|controllerOf|ChromeGame|Lifecycle)$/]',
          message: 'A game works through its GameContext.',
        },
      ],
    },
  },
  layer('packages/game-kit', []),
  layer('packages/words', ['words-[a-z]+']),
  layer('packages/*-core', ['game-kit', 'words'], ['^lit', '^node:', '/words/list$']),
  layer('packages/elements', ['game-kit', 'words', CORES], ['^sweetalert2', '/words/list$', 'style-map']),
  layer('apps/web', ['game-kit', 'words', CORES, 'elements'], ['style-map']),
  layer('apps/server', ['game-kit', 'words', CORES], ['^sweetalert2']),
  {
    files: ['packages/*-core/src/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'Intl', 'globalThis', 'setTimeout', 'setInterval'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
