// Decides each word's standing from SCOWL, word frequencies and the lists.
import { dictionary } from '@zxcvbn-ts/language-en';
import { TIERS } from '../src/lexicon.js';
import { readList, readTopics } from './lists.js';
import type { Scowl } from './scowl.js';

export type Tier = (typeof TIERS)[number];

/** 0 for everyday words up to 3 for the least used of the common ones; `undefined` if the word is not common. */
export function familiarityOf(tier: Tier | undefined): number | undefined {
  const rank = tier ? TIERS.indexOf(tier) : Infinity;
  return rank <= TIERS.indexOf('common') ? rank : undefined;
}

export function assignTiers({ levels }: Scowl): Map<string, Tier> {
  const ranks = new Map(dictionary['commonWords-en'].map((word, rank) => [word, rank]));
  const slurs = readList('slurs');
  const rude = readList('rude');
  const unsuitable = readList('unsuitable');
  const unfamiliar = readList('unfamiliar');
  const topical = new Set(Object.values(readTopics()).flat());
  const familiar = readList('familiar');

  function tierOf(word: string): Tier {
    const level = levels.get(word) ?? 80;
    const rank = ranks.get(word) ?? Infinity;
    if (slurs.has(word)) return 'blocked';
    if (rude.has(word) || unsuitable.has(word)) return word.length < 4 ? 'blocked' : 'unsuitable';
    const common = topical.has(word) || familiar.has(word) || (level <= 35 && !unfamiliar.has(word));
    if (!common) return level <= 50 ? 'fair' : 'rare';
    if (rank < 2500 || (level <= 10 && rank === Infinity && !/(s|ed|ing)$/.test(word))) return 'everyday';
    if (rank < 8000 || level <= 10 || topical.has(word)) return 'frequent';
    return rank < 25_000 || level <= 20 ? 'known' : 'common';
  }

  const words = [
    ...levels.keys(),
    ...readList('supplement'),
    ...slurs,
    ...[...rude].filter((word) => word.length < 4),
  ];
  return new Map(words.sort().map((word) => [word, tierOf(word)]));
}
