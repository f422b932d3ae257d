import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { createRandom } from '@orbit-arcade/game-kit';
import { loadLexicon } from '@orbit-arcade/words';
import createTrie from 'trie-prefix-tree';
import { readLexicon } from '../packages/words/dist/lexicon.js';
import { buildMap, solveWithMap, wordsIn } from './plain-map.js';
import { race, report } from './report.js';

async function memory() {
  globalThis.gc();
  await sleep(100);
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

const before = await memory();
const lexicon = await loadLexicon();
const loaded = (await memory()) - before;
for (const size of [7, 8]) for (const source of lexicon.sources(size)) lexicon.solve(source);
const used = (await memory()) - before;
report(
  'Memory: loaded, and after solving every rack',
  `${loaded.toFixed(1)} MB, ${used.toFixed(1)} MB`,
  '≤ 8 MB',
  used <= 8,
);

for (const [name, file, limit] of [
  ["Wordfinder's words", 'lexicon', 175],
  ["Spaceman's words", 'answers', 45],
]) {
  const size = gzipSync(readFileSync(`../packages/words/data/${file}.js`)).length / 1000;
  report(`${name}, gzipped`, `${size.toFixed(1)} kB`, `≤ ${limit} kB`, size <= limit);
}

const { default: pack } = await import('../packages/words/data/lexicon.js');
const words = wordsIn(pack);
const accepted = words.filter((word) => lexicon.has(word));
report(
  'Accepted words, and common ones',
  `${accepted.length}, ${words.filter((word) => lexicon.isCommon(word)).length}`,
);
for (const size of [7, 8]) {
  const { length } = lexicon.sources(size).filter((source) => lexicon.solve(source, 'common').length >= 10);
  report(`Racks of ${size}`, length, '≥ 5000', length >= 5000);
}

const first = await race(
  { ours: () => readLexicon(pack).solve('rainbow'), map: () => solveWithMap(buildMap(accepted), 'rainbow') },
  11,
);
const share = first.ours / first.map;
report(
  'Pack to first solved rack, against a Map',
  `${first.ours.toFixed(1)} / ${first.map.toFixed(0)} ms = ${share.toFixed(2)}`,
  '≤ 0.33',
  share <= 1 / 3,
);

const map = buildMap(accepted);
const trie = createTrie(accepted);
const racks = createRandom('bench', '')
  .shuffle([...lexicon.sources(7), ...lexicon.sources(8)])
  .slice(0, 2000);
const rivals = [
  ['a Map', (rack) => solveWithMap(map, rack), 2, 21],
  ['trie-prefix-tree', (rack) => trie.getSubAnagrams(rack), 100, 3],
];
for (const [name, solve, factor, rounds] of rivals) {
  for (const rack of racks.slice(0, 50)) {
    const theirs = new Set(solve(rack).filter((word) => word.length >= 4));
    if (`${[...theirs].sort()}` !== `${lexicon.solve(rack).sort()}`)
      throw new Error(`${name} disagrees on ${rack}.`);
  }
  const time = await race(
    { ours: () => racks.forEach((rack) => lexicon.solve(rack)), theirs: () => racks.forEach(solve) },
    rounds,
  );
  const each = (total) => ((total * 1000) / racks.length).toFixed(1);
  const ratio = time.theirs / time.ours;
  report(
    `Solving a rack, against ${name}`,
    `${each(time.ours)} / ${each(time.theirs)} µs = ${ratio.toFixed(1)}×`,
    `≥ ${factor}×`,
    ratio >= factor,
  );
}
