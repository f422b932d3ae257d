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

/** Leaves the words out of a script, which reads them from its page instead. */
function wordsFromPage(): Plugin {
  const modules = Object.values(PACKS).flat().map(normalizePath);
  const reader = JSON.stringify(join(SOURCE, 'features/standalone/contents.ts'));
  return {
    name: 'words-from-page',
    enforce: 'pre',
    load: (id) =>
      modules.includes(id)
        ? `import { readContents } from ${reader}; export default readContents().words['${basename(id)}'];`
        : null,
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
    readFileSync(join(DIST, 'notices.txt'), 'utf8'),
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
  for (const [name, modules] of Object.entries(PACKS)) write(name, await wordsOf(modules));
}
