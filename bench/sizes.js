import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundleOf } from '../e2e/support/bundle.js';
import { DIST } from '../e2e/support/servers.js';
import { report } from './report.js';

function show(name, content, limit) {
  const size = gzipSync(content).length / 1000;
  report(`${name}, gzipped`, `${size.toFixed(1)} kB`, `≤ ${limit} kB`, size <= limit);
}

for (const name of readdirSync(`${DIST}/embed`).filter((file) => file.endsWith('.js')))
  show(`embed/${name}`, readFileSync(`${DIST}/embed/${name}`), 40);
show("PatternLight's core with its part of game-kit", await bundleOf('patternlight-core'), 4);

const pieces = readdirSync(`${DIST}/assets`)
  .filter((file) => file.startsWith('meanings'))
  .map((file) => readFileSync(`${DIST}/assets/${file}`));
show(
  'The largest piece of definitions',
  pieces.sort((a, b) => gzipSync(b).length - gzipSync(a).length)[0],
  40,
);
