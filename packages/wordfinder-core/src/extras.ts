import type { Lexicon } from '@orbit-arcade/words';
import { bansOf } from './bans.js';
import { isFair, sourcesOf } from './deal.js';
import type { WordfinderOptions } from './options.js';

/** The extra words that some rack of these options can spell. The others can never score. */
export function extrasThatComeUp(lexicon: Lexicon, options: WordfinderOptions): string[] {
  const sorted = (word: string): string[] => Array.from(word).sort();
  const racks = sourcesOf(lexicon, options).map((source) => ({ source, tiles: sorted(source).join('') }));
  const bans = bansOf(options.ban);
  return options.allow.filter((word) => {
    const inOrder = new RegExp(sorted(word).join('.*'));
    return (
      !bans.has(word) &&
      racks.some(({ source, tiles }) => inOrder.test(tiles) && isFair(lexicon, source, options))
    );
  });
}
