// Makes the packs of the words that a language's second edition takes out of its first.
import { plainLetters } from '../src/alphabet.js';
import { writePack } from '../src/pack.js';
import { moduleFiles, playableIn } from './files.js';
import type { Language } from './language.js';
import { readList } from './lists.js';
import type { Tier } from './tiers.js';

/** Each game fetches only those that it could have dealt. With no language, it is English. */
export function withdrawnFiles(
  tiers: ReadonlyMap<string, Tier>,
  pools: Readonly<Record<string, readonly string[]>>,
  language?: Language,
): [string, string][] {
  const plain = (word: string): string => plainLetters(word, language?.alphabet);
  const listed = new Set(Array.from(readList('withdrawn', language?.root), plain));
  const fileOf = (pack: string, words: readonly string[]): [string, string][] =>
    moduleFiles(
      [pack, language?.code, 'withdrawn'].filter(Boolean).join('-'),
      JSON.stringify(writePack({ withdrawn: words.filter((word) => listed.has(plain(word))) })),
      'string',
    );
  const accepted = playableIn(tiers).flatMap(([word, tier]) => (tier === 'blocked' ? [] : word));
  return [...fileOf('lexicon', accepted), ...fileOf('answers', [...new Set(Object.values(pools).flat())])];
}
