// The site's pages: the markup of each, and their scripts as one function. Each call of that has modules of its own.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const SITE = join(ROOT, 'apps/web');
const ENTRY = join(SITE, 'test/device/page-scripts.ts');
const CACHE = join(ROOT, 'node_modules/.cache/page-bundle.json');

/** word-modules.ts has these. */
const SHARED = /^@orbit-arcade\/words(\/calendar|\/course|\/definitions|\/list)?$/;
/** The pages run in English, with no styles. */
const LEFT_OUT = [/\.css$/, /\/(?!en)[a-z]{2}\.[jt]s$/];
const BLANK_PAGE = '<!doctype html><html lang="en"><head></head><body></body></html>';

/** Each page's path on the site. */
const PAGES = [
  '/',
  ...readdirSync(SITE)
    .filter((name) => name !== 'dist')
    .map((name) => `/${name}/`),
].filter((path) => existsSync(join(SITE, path, 'index.html')));

/** Each page's index.html, filled in as the build does it. */
async function fillPages() {
  const { sharedParts } = await import('../../build/pages.js');
  const { handler } = sharedParts().transformIndexHtml;
  const fill = (path) => handler(readFileSync(join(SITE, path), 'utf8'), { path });
  return Object.fromEntries(PAGES.map((path) => [path, fill(`${path}index.html`)]));
}

async function bundle() {
  const { build } = await import('vite');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: {
      conditions: ['orbit-source', 'module', 'browser'],
      // As in build/site.ts.
      alias: {
        '../zip/zipToArrayBuffer.js': join(SITE, 'src/features/classes/teacher/report/zip-in-page.ts'),
      },
    },
    define: { 'import.meta.env.PROD': 'false' },
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      lib: { entry: ENTRY, formats: ['cjs'] },
      rolldownOptions: {
        external: [SHARED, ...LEFT_OUT],
        treeshake: false,
        output: { codeSplitting: false, dynamicImportInCjs: false },
      },
    },
  });
  return output[0].code;
}

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return path;
    return entry.name === 'test' ? [] : filesIn(path);
  });
}

/** A hash of everything that the bundle is made from. */
function hashOfSources() {
  const packages = readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`);
  const folders = ['apps/web', ...packages].map((name) => join(ROOT, name, 'src')).filter(existsSync);
  const files = [
    fileURLToPath(import.meta.url),
    ENTRY,
    join(ROOT, 'pnpm-lock.yaml'),
    ...PAGES.map((path) => join(SITE, path, 'index.html')),
    ...filesIn(join(SITE, 'build')),
    ...folders.flatMap(filesIn),
  ];
  const hash = createHash('sha1');
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Each test file has a process of its own, and bundling would be most of its work. */
async function cachedBundle() {
  const hash = hashOfSources();
  const cached = existsSync(CACHE) ? JSON.parse(readFileSync(CACHE, 'utf8')) : {};
  if (cached.hash === hash) return cached;
  const fresh = { hash, code: await bundle(), pages: await fillPages() };
  const draft = `${CACHE}.${randomUUID()}`;
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(draft, JSON.stringify(fresh));
  renameSync(draft, CACHE);
  return fresh;
}

const { code, pages } = await cachedBundle();
let compiled;

/** The page at `path`. Its script sees `globals` in place of Node's, and every run must give the same names. */
export function loadPage(path) {
  function run(globals, modules) {
    const exports = {};
    const body = `return (() => {${code}\n})()\n//# sourceURL=page-bundle.js`;
    compiled ??= new Function(...Object.keys(globals), 'exports', 'require', body);
    compiled(...Object.values(globals), exports, (name) => modules[name]);
    if (!exports.scripts[path]) throw new Error(`page-scripts.ts has no script for ${path}.`);
    return exports.scripts[path]();
  }
  return { html: pages[path] ?? BLANK_PAGE, run };
}
