// Fails if a style needs more than the browser floor. `pnpm lint` runs it.
import { readdirSync, readFileSync } from 'node:fs';
import { beyondFloor } from './styles.js';

/** A browser that lacks one of these passes over it, and only looks a little plainer. */
const HARMLESS = [
  '-webkit-tap-highlight-color',
  '@page',
  'caret-animation',
  'cursor',
  'forced-color-adjust',
  'print-color-adjust',
  'resize',
  'scrollbar-color',
  'size',
  'text-wrap',
  'user-select',
];

/** The site's build rewrites these for the floor. The elements' styles are published as they are written. */
const REWRITTEN = ['light-dark()', 'nesting'];

function sheetsIn(file) {
  const source = readFileSync(file, 'utf8');
  return file.endsWith('.css')
    ? [source]
    : Array.from(source.matchAll(/css`([^`]*)`/g), ([, sheet]) => sheet);
}

const files = ['apps/web/src', 'packages/elements/src']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((file) => /\.(css|ts)$/.test(file));

for (const file of files) {
  const allowed = file.endsWith('.css') ? [...HARMLESS, ...REWRITTEN] : HARMLESS;
  for (const [name, browsers] of sheetsIn(file).flatMap((sheet) => [...beyondFloor(sheet)])) {
    if (allowed.includes(name.split(': ')[0])) continue;
    console.error(`${file}: ${name} is missing from ${browsers.join(', ')}.`);
    process.exitCode = 1;
  }
}
