// Prints the senses that lists/senses.txt may choose from: `pnpm senses tiger otter`.
import { createMeanings, meaningOf, nameOf } from './meanings.js';
import { readScowl } from './scowl.js';
import { assignTiers } from './tiers.js';
import { readWordNet } from './wordnet.js';

const meanings = createMeanings(readWordNet(), assignTiers(readScowl()));
for (const word of process.argv.slice(2)) {
  console.log(word);
  for (const sense of meanings.candidates(word)) console.log(`  ${nameOf(sense)}  ${meaningOf(sense)}`);
}
