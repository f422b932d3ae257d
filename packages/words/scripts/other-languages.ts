// Makes the packs of a language other than English.
import { readFileSync } from 'node:fs';
import { plainLetters } from '../src/alphabet.js';
import { writePack } from '../src/pack.js';
import { calendarFiles } from './calendar.js';
import { lexiconPack, moduleFiles } from './files.js';
import { readVocabulary, type Language } from './language.js';
import { readTopics } from './lists.js';
import { gatherNotices } from './notices.js';
import { sortByDifficulty } from './pools.js';
import { familiarityOf } from './tiers.js';
import { withdrawnFiles } from './withdrawn.js';

function noticesOf({ root, dictionary, frequencies, debianList }: Language): string {
  return gatherNotices({
    [`${dictionary}: the words`]: new URL(`node_modules/${dictionary}/license`, root),
    [`${frequencies}: the order of familiarity`]: new URL(`node_modules/${frequencies}/NOTICE.md`, root),
    ...(debianList && {
      [`${debianList.package}: more words`]: `/usr/share/doc/${debianList.package}/copyright`,
    }),
  });
}

export async function filesOf(language: Language): Promise<[string, string][]> {
  const { code, root, alphabet, licence } = language;
  const { tiers, answers, accented } = await readVocabulary(language);
  const topics = readTopics(root);
  const unfit = Object.values(topics)
    .flat()
    .filter((word) => familiarityOf(tiers.get(plainLetters(word, alphabet))) === undefined);
  if (unfit.length > 0)
    throw new Error(`These topic words are unsuitable, or not in the sources: ${unfit.join(' ')}`);

  const onTiles = accented.filter((word) => {
    const { length } = plainLetters(word, alphabet);
    return length >= 4 && length <= 8;
  });
  const pools = { ...sortByDifficulty(tiers, answers, language), ...topics };
  return [
    ...moduleFiles(`lexicon-${code}`, JSON.stringify(lexiconPack(tiers, alphabet)), 'string'),
    ...moduleFiles(`lexicon-${code}-accents`, JSON.stringify(writePack({ accented: onTiles })), 'string'),
    ...moduleFiles(`answers-${code}`, JSON.stringify(writePack(pools)), 'string'),
    ...withdrawnFiles(tiers, pools, language),
    ...calendarFiles(tiers, language),
    ['NOTICES.txt', noticesOf(language)],
    ['LICENSE', readFileSync(`/usr/share/common-licenses/${licence}`, 'utf8')],
  ];
}
