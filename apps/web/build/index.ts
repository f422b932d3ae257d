// Writes dist/: the site, a script-tag bundle for each game, the parts of its one-file form, the notices and the service worker.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildEnvironmentOptions, Plugin } from 'vite';
import { GAMES } from '../src/games/index.js';
import { bundle } from './bundle.js';
import { offlineFiles } from './offline.js';
import { baseConfig, BROWSERS, DIST, minifyTemplates, PACKAGES, siteConfig } from './site.js';
import { writeStandaloneParts } from './standalone.js';

/** One script under a name that never changes. */
function script(input: string, name: string, assetsDir: string): BuildEnvironmentOptions {
  return {
    emptyOutDir: false,
    copyPublicDir: false,
    modulePreload: false,
    // A host's Content-Security-Policy may forbid data: addresses.
    assetsInlineLimit: 0,
    assetsDir,
    target: BROWSERS,
    rolldownOptions: { input, output: { entryFileNames: name } },
  };
}

/**
 * Vite wraps each `import()` in a helper that fires `vite:preloadError` on the window when it fails. An embed's window
 * is its host's, and a host that is built with Vite is advised to reload on that event.
 */
function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    enforce: 'pre',
    load: (id) =>
      id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : null,
  };
}

function writeNotices(): void {
  const fonts = join(PACKAGES, 'elements/fonts');
  const licences = readdirSync(fonts).filter((name) => name.endsWith('.txt'));
  const words = readdirSync(PACKAGES).filter((name) => name.startsWith('words'));
  const notices = words.map((name) => readFileSync(join(PACKAGES, name, 'NOTICES.txt'), 'utf8'));
  for (const name of licences)
    notices.push(`${name}\n${'='.repeat(name.length)}\n\n${readFileSync(join(fonts, name), 'utf8')}`);
  writeFileSync(join(DIST, 'notices.txt'), notices.join('\n\n'));
}

const chunks = (await bundle(siteConfig)).filter((file) => file.type === 'chunk');

// Each game is built alone, so that it loads no other game's code.
for (const { id } of GAMES) {
  const entry = join(PACKAGES, `elements/src/games/${id}/index.ts`);
  await bundle({
    ...baseConfig,
    plugins: [minifyTemplates(), plainImports()],
    build: script(entry, `embed/${id}.js`, 'embed/assets'),
  });
}
writeNotices();
await writeStandaloneParts(GAMES.map(({ id }) => id));
// This is the one script that a browser under the floor has to run.
await bundle({
  ...baseConfig,
  build: {
    ...script(join(baseConfig.root, 'src/pages/browser-check.ts'), 'floor.js', 'assets'),
    target: 'es2015',
  },
});
await bundle({
  ...baseConfig,
  define: { OFFLINE: JSON.stringify(offlineFiles(chunks)) },
  build: script(join(baseConfig.root, 'worker/service-worker.ts'), 'service-worker.js', 'assets'),
});
