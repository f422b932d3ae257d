// The site's source as one function. Calling it is a page load, with modules of its own.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const ENTRY = join(ROOT, 'apps/web/test/page-scripts.ts');
const CACHE = join(ROOT, 'node_modules/.cache/page-bundle.js');

/** Words take long to read and hold no state, so every page is handed the test's own copy. */
const SHARED = ['@orbit-arcade/words', '@orbit-arcade/words/definitions'];
/** The pages run in English, with no styles. */
const LEFT_OUT = [/\.css$/, /\/(de|es|fr|pt)\.[jt]s$/];

async function bundle() {
  const { build } = await import('vite');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['orbit-source', 'module', 'browser'] },
    define: { 'import.meta.env.PROD': 'false' },
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      lib: { entry: ENTRY, formats: ['cjs'] },
      rolldownOptions: {
        external: [...SHARED, ...LEFT_OUT],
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
    ...folders.flatMap(filesIn),
  ];
  const hash = createHash('sha1');
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Each test file has a process of its own, and bundling would be most of its work. */
async function cachedBundle() {
  const heading = `// ${hashOfSources()}\n`;
  const cached = existsSync(CACHE) ? readFileSync(CACHE, 'utf8') : '';
  if (cached.startsWith(heading)) return cached;
  const fresh = heading + (await bundle());
  const draft = `${CACHE}.${randomUUID()}`;
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(draft, fresh);
  renameSync(draft, CACHE);
  return fresh;
}

const code = await cachedBundle();
let run;

/** Runs the script of the page at `path`. It sees `globals` in place of Node's. Every call must give the same names. */
export function runPage(path, globals, require) {
  const exports = {};
  const body = `return (() => {${code}\n})()\n//# sourceURL=page-bundle.js`;
  run ??= new Function(...Object.keys(globals), 'exports', 'require', body);
  run(...Object.values(globals), exports, require);
  return exports.scripts[path]();
}
