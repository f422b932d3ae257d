// Writes dist/: the site, a script-tag bundle for each game, the parts of its one-file form, the notices and the service worker.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, type BuildEnvironmentOptions, type InlineConfig } from 'vite';
import { GAMES } from '../src/games/index.js';
import { minifyTemplates, plainImports, shortProperties } from './minify.js';
import { baseConfig, BROWSERS, DIST, PACKAGES, siteConfig } from './site.js';
import { writeStandaloneParts } from './standalone.js';

async function bundle(config: InlineConfig): Promise<void> {
  await build({ ...config, configFile: false, logLevel: 'warn' });
}

/** One script under a name that never changes. */
function script(input: string, name: string, assetsDir: string): BuildEnvironmentOptions {
  return {
    emptyOutDir: false,
    copyPublicDir: false,
    modulePreload: false,
    assetsDir,
    // Terser, run after the bundler's own minifier, takes off another 1%.
    minify: 'terser',
    terserOptions: { ecma: 2020 },
    target: BROWSERS,
    rolldownOptions: { input, output: { entryFileNames: name, minify: true } },
  };
}

function writeNotices(): void {
  const fonts = join(PACKAGES, 'elements/fonts');
  const licences = readdirSync(fonts).filter((name) => name.endsWith('.txt'));
  const notices = [readFileSync(join(PACKAGES, 'words/NOTICES.txt'), 'utf8')];
  for (const name of licences)
    notices.push(`${name}\n${'='.repeat(name.length)}\n\n${readFileSync(join(fonts, name), 'utf8')}`);
  writeFileSync(join(DIST, 'notices.txt'), notices.join('\n\n'));
}

/**
 * What the service worker keeps, and a version that changes when any of it does. The guesser of encodings and
 * the parts of a downloaded game are too large to give to every player, and a room's spreadsheet needs the network anyway.
 */
function offlineFiles(): { files: string[]; version: string } {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .filter(
      (file) =>
        !/^(embed|standalone)\/|^assets\/(jschardet|workbook)|^(scoreboard\.json|preview\.png|robots\.txt)$/.test(
          file,
        ),
    )
    .sort();
  const digest = createHash('sha256');
  for (const file of files) digest.update(file).update(readFileSync(join(DIST, file)));
  return {
    files: files.map((file) => file.replace(/index\.html$/, '')),
    version: digest.digest('hex').slice(0, 16),
  };
}

await bundle(siteConfig);
// Each game is built alone, so that it loads no other game's code.
for (const { id } of GAMES) {
  const entry = join(PACKAGES, `elements/src/${id}/index.ts`);
  await bundle({
    ...baseConfig,
    plugins: [minifyTemplates(), shortProperties(join(PACKAGES, 'elements/src')), plainImports()],
    build: script(entry, `embed/${id}.js`, 'embed/assets'),
  });
}
writeNotices();
await writeStandaloneParts(GAMES.map(({ id }) => id));
// This is the one script that a browser under the floor has to run.
await bundle({
  ...baseConfig,
  build: { ...script(join(baseConfig.root, 'src/floor.ts'), 'floor.js', 'assets'), target: 'es2015' },
});
await bundle({
  ...baseConfig,
  define: { OFFLINE: JSON.stringify(offlineFiles()) },
  build: script(join(baseConfig.root, 'worker/service-worker.ts'), 'service-worker.js', 'assets'),
});
