// Writes dist/standalone/: the parts from which the maker puts a game into one HTML file.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import type { Program } from '../src/features/standalone/contents.js';
import { bundle } from './bundle.js';
import { baseConfig, BROWSERS, DIST, minifyTemplates, PACKAGES } from './site.js';

const SOURCE = normalizePath(join(baseConfig.root, 'src'));
const WORDS = join(PACKAGES, 'words/data');
const FONTS = join(PACKAGES, 'elements/fonts');
/** Only a game with tiles needs this face, so it is a pack too. */
const TAUGHT_FONT = join(PACKAGES, 'elements/src/games/spaceman/spelling/taught-font.ts');
/** A file is of one set-up, and never of a daily, which would bring the whole calendar with it. */
const DAILIES = /elements\/src\/(daily\/index|games\/\w+\/dailies)\.ts$/;
const LICENCES = 'licences.txt';
const ENTRY = `${SOURCE}/standalone-entry.js`;

function filesIn(folder: string, start: string): string[] {
  const names = readdirSync(folder).filter((name) => name.startsWith(start) && name.endsWith('.js'));
  return names.map((name) => join(folder, name));
}

/** The modules of words in each pack. A file holds only the packs that its game needs. */
const PACKS = {
  answers: filesIn(WORDS, 'answers'),
  lexicon: filesIn(WORDS, 'lexicon'),
  ...Object.fromEntries(
    readdirSync(PACKAGES)
      .filter((name) => name.startsWith('words-'))
      .flatMap((name) => ['answers', 'lexicon'].map((pack) => [name.replace('words', pack), name] as const))
      .map(([pack, name]) => [pack, filesIn(join(PACKAGES, name, 'data'), pack)]),
  ),
  meanings: filesIn(join(WORDS, 'definitions'), 'meanings'),
  homophones: filesIn(WORDS, 'homophones'),
};

/** Leaves the packs out of a script, which reads them from its page instead. */
function wordsFromPage(): Plugin {
  const modules = Object.values(PACKS).flat().map(normalizePath);
  const reader = JSON.stringify(join(SOURCE, 'features/standalone/contents.ts'));
  return {
    name: 'words-from-page',
    enforce: 'pre',
    load(id) {
      const [start, pack] = [
        `import { readContents } from ${reader};`,
        `readContents().words['${basename(id)}']`,
      ];
      if (DAILIES.test(id)) return 'export {};';
      if (id === normalizePath(TAUGHT_FONT))
        return `${start} export const taughtFont = () => new URL(${pack});`;
      return modules.includes(id) ? `${start} export default ${pack};` : null;
    },
  };
}

/** Every game's script begins alike, so that is written here. */
function entryOf(game: string): Plugin {
  const source = `import '@orbit-arcade/elements/${game}';
    import { openGame } from './features/standalone/open.ts';
    import { engine } from './games/${game}/engine.ts';
    openGame('${game}', engine);`;
  return {
    name: 'standalone-entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? source : null),
  };
}

function base64Of(font: string): string {
  return readFileSync(join(FONTS, font), 'base64');
}

function licenceOf(font: string): string {
  return readFileSync(join(FONTS, font.replace(/-latin.*/, '-LICENSE.txt')), 'utf8');
}

function licencesOfFontsIn(script: string): Set<string> {
  const fonts = readdirSync(FONTS).filter(
    (font) => font.endsWith('.woff2') && script.includes(base64Of(font)),
  );
  return new Set(fonts.map(licenceOf));
}

/** The words of a language that has a package of its own bring its notices with them. */
function noticesOf([file = '']: readonly string[]): object {
  return /words-\w+.data/.test(file)
    ? { notices: readFileSync(join(file, '../../NOTICES.txt'), 'utf8') }
    : {};
}

async function programOf(game: string): Promise<Program> {
  const [{ code }, ...assets] = await bundle({
    ...baseConfig,
    plugins: [entryOf(game), wordsFromPage(), minifyTemplates()],
    build: {
      write: false,
      target: BROWSERS,
      modulePreload: false,
      assetsInlineLimit: Infinity,
      license: { fileName: LICENCES },
      rolldownOptions: { input: ENTRY, output: { codeSplitting: false } },
    },
  });
  if (/<\/script|<!--/i.test(code)) throw new Error(`The script of ${game} cannot be put inside a page.`);
  const notices = [
    readFileSync(join(PACKAGES, '../LICENSE'), 'utf8'),
    readFileSync(join(PACKAGES, 'words/NOTICES.txt'), 'utf8'),
    ...licencesOfFontsIn(code),
    ...assets.map((asset) => (asset.type === 'asset' ? asset.source : '')),
  ];
  return { script: code, notices: notices.join('\n\n') };
}

async function wordsOf(modules: readonly string[]): Promise<object> {
  const entries = modules.map(async (file) => {
    const { default: words } = (await import(pathToFileURL(file).href)) as { default: string };
    return [basename(file), words] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

export async function writeStandaloneParts(games: readonly string[]): Promise<void> {
  const folder = join(DIST, 'standalone');
  const write = (name: string, part: object): void =>
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(part));
  mkdirSync(folder);
  for (const game of games) write(game, await programOf(game));
  for (const [name, modules] of Object.entries(PACKS))
    write(name, { ...(await wordsOf(modules)), ...noticesOf(modules) });
  const font = 'andika-latin-700-normal.woff2';
  write('tiles', {
    [basename(TAUGHT_FONT)]: `data:font/woff2;base64,${base64Of(font)}`,
    'font licence': licenceOf(font),
  });
}
