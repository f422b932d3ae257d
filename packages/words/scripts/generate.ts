// Writes data/ and NOTICES.txt, here and in each other language's package, from their sources and lists.
import { existsSync, readdirSync } from 'node:fs';
import { A_TO_Z, plainLetters } from '../src/alphabet.js';
import type { Definition } from '../src/definitions.js';
import { writePack } from '../src/pack.js';
import { calendarFiles } from './calendar.js';
import { readCourse } from './course.js';
import { BANNER, lexiconPack, moduleFiles, playableIn, writeFiles } from './files.js';
import { findLanguages } from './language.js';
import { ENGLISH, readLines, readList } from './lists.js';
import { readMeanings } from './meanings.js';
import { gatherNotices } from './notices.js';
import { filesOf } from './other-languages.js';
import { buildPools } from './pools.js';
import { readScowl } from './scowl.js';
import { assignTiers, familiarityOf } from './tiers.js';
import { withdrawnFiles } from './withdrawn.js';
import { readWordNet } from './wordnet.js';

const WORDS_IN_A_PIECE = 1500;

if (!existsSync('/usr/share/dict/scowl') || !existsSync('/usr/share/wordnet')) {
  throw new Error("Generating the packs needs Debian's packages: apt-get install scowl wordnet-base");
}

const scowl = readScowl();
const wordNet = readWordNet();
const tiers = assignTiers(scowl);
const files = new Map<string, string>();

function addModule(name: string, code: string, type: string): void {
  for (const [path, text] of moduleFiles(name, code, type)) files.set(path, text);
}

function definitionPiece(words: readonly string[], meanings: ReadonlyMap<string, Definition>): string {
  const lines = new Map<Definition, string>();
  for (const word of words) {
    const found = meanings.get(word);
    if (!found) throw new Error(`lists/meanings has no meaning for "${word}", which the games can show.`);
    const start = lines.get(found)?.concat(' ') ?? `${found.word}|${found.partOfSpeech}|${found.meaning}|`;
    lines.set(found, start + word.replace(found.word, '~'));
  }
  return [...lines.values()].join('\n');
}

addModule('lexicon', JSON.stringify(lexiconPack(tiers)), 'string');

const pools = buildPools(scowl, tiers, wordNet);
addModule('answers', JSON.stringify(writePack(pools)), 'string');

const common = playableIn(tiers)
  .filter(([, tier]) => familiarityOf(tier) !== undefined)
  .map(([word]) => word);
const shown = [...new Set([...common, ...Object.values(pools).flat()])].sort();
const meanings = readMeanings();
const pieces: string[] = [];
for (let start = 0; start < shown.length; start += WORDS_IN_A_PIECE) {
  const words = shown.slice(start, start + WORDS_IN_A_PIECE);
  const name = `meanings-${pieces.length + 1}`;
  const text = definitionPiece(words, meanings);
  files.set(`data/definitions/${name}.js`, `${BANNER}export default \`${text}\`;\n`);
  pieces.push(`  ['${words[0]}', () => import('./${name}.js')],\n`);
}
addModule(
  'definitions/index',
  `[\n${pieces.join('')}]`,
  '[first: string, load: () => Promise<{ default: string }>][]',
);

for (const file of readdirSync(new URL('lists/homophones', ENGLISH))) {
  const language = file.replace('.txt', '');
  addModule(
    `homophones-${language}`,
    JSON.stringify(readLines(`homophones/${language}`).join('\n')),
    'string',
  );
}

addModule('course', JSON.stringify(JSON.stringify(readCourse())), 'string');

const languages = findLanguages();
const roots = [ENGLISH, ...languages.map(({ root }) => root)];
const inEveryLanguage = (name: string): string[] => roots.flatMap((root) => [...readList(name, root)]);
const withAccents = languages.flatMap(({ root }) => [...readList('rude-with-accents', root)]);
const words = [...inEveryLanguage('slurs'), ...inEveryLanguage('rude')].filter(
  (word) => !withAccents.includes(word),
);
const names = {
  words: [...new Set(words.map((word) => plainLetters(word, A_TO_Z)))],
  withAccents,
  fragments: inEveryLanguage('name-fragments'),
};
addModule(
  'blocked',
  JSON.stringify(names),
  '{ words: string[]; withAccents: string[]; fragments: string[] }',
);
files.set('NOTICES.txt', gatherNotices());

writeFiles(ENGLISH, [...files, ...withdrawnFiles(tiers, pools), ...calendarFiles(tiers)]);
for (const language of languages) writeFiles(language.root, await filesOf(language));
