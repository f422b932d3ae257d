// The packs of the other languages, held to the same targets as English.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createRandom } from '@orbit-arcade/game-kit';
import { loadAnswers, loadLexicon, WORD_EDITIONS } from '@orbit-arcade/words';
import { buildMap, solveWithMap, wordsIn } from './plain-map.js';
import { race, report } from './report.js';

for (const edition of WORD_EDITIONS.filter((name) => /^(?!en)..-2/.test(name))) {
  const code = edition.slice(0, 2);
  const file = new URL(`../packages/words-${code}/data/lexicon-${code}.js`, import.meta.url);
  const accents = new URL(`lexicon-${code}-accents.js`, file);
  const size = (gzipSync(readFileSync(file)).length + gzipSync(readFileSync(accents)).length) / 1000;
  report(
    `${edition}: Wordfinder's words with accents, gzipped`,
    `${size.toFixed(1)} kB`,
    '≤ 175 kB',
    size <= 175,
  );

  const lexicon = await loadLexicon({ edition });
  const accepted = wordsIn((await import(file.href)).default).filter(lexicon.has);
  report(
    `${edition}: accepted words, and common ones`,
    `${accepted.length}, ${accepted.filter(lexicon.isCommon).length}`,
  );
  const fair = [7, 8].map((letters) =>
    lexicon.sources(letters).filter((source) => lexicon.solve(source, 'common').length >= 10),
  );
  const counts = fair.map(({ length }) => length);
  report(`${edition}: racks of 7, and of 8`, counts.join(', '), '≥ 2000 each', Math.min(...counts) >= 2000);
  const pools = Object.values(await loadAnswers({ edition })).map(({ length }) => length);
  report(
    `${edition}: beginner, medium and expert answers`,
    pools.join(', '),
    'beginner ≥ 300',
    pools[0] >= 300,
  );

  const map = buildMap(accepted);
  const racks = createRandom('bench', '').shuffle(fair.flat()).slice(0, 2000);
  for (const rack of racks)
    if (`${solveWithMap(map, rack).sort()}` !== `${lexicon.solve(rack).sort()}`)
      throw new Error(`The Map disagrees on ${rack}.`);
  const time = await race(
    {
      ours: () => racks.forEach((rack) => lexicon.solve(rack)),
      theirs: () => racks.forEach((rack) => solveWithMap(map, rack)),
    },
    21,
  );
  const ratio = time.theirs / time.ours;
  report(`${edition}: solving a rack, against a Map`, `${ratio.toFixed(1)}×`, '≥ 2×', ratio >= 2);
}
