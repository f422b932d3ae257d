import { createRandom, drawCard } from '@orbit-arcade/game-kit';
import type { Lexicon } from '@orbit-arcade/words';
import { bansOf } from './bans.js';
import type { WordfinderOptions } from './options.js';
import { makesPuzzle } from './puzzle.js';
import { WORDS_A_RACK, type Rack } from './state.js';

const MOST_SHUFFLES = 200;

/** A server deals the same few thousand racks again and again. */
const counts = new WeakMap<Lexicon, Map<string, number>>();

function countCommon(lexicon: Lexicon, source: string): number {
  const known = counts.get(lexicon) ?? new Map<string, number>();
  const count = known.get(source) ?? lexicon.solve(source, 'common').length;
  counts.set(lexicon, known.set(source, count));
  return count;
}

/** Whether the rack that `source` spells holds ten common words that are not banned, or makes a puzzle. */
export function isFair(lexicon: Lexicon, source: string, options: WordfinderOptions): boolean {
  const { goal, ban, rack } = options;
  // A given rack may be any text, so it is kept out of the counts.
  if (!rack && countCommon(lexicon, source) < WORDS_A_RACK) return false;
  if (goal === 'all') return makesPuzzle(lexicon, source, options);
  if (ban.length === 0) return true;
  const common = lexicon.solve(source, 'common');
  const banned = bansOf(ban);
  return !banned.has(source) && common.filter((word) => !banned.has(word)).length >= WORDS_A_RACK;
}

/** An order of the tiles that spells no word of their own, and nothing rude or banned along the way. */
export function arrange(
  lexicon: Lexicon,
  letters: string,
  { allow, ban }: WordfinderOptions,
  seed: string,
  label: string,
): number[] {
  const random = createRandom(seed, label);
  const bans = bansOf(ban);
  let order = Array.from(letters, (_, tile) => tile);
  for (let attempt = 0; attempt < MOST_SHUFFLES; attempt++) {
    order = random.shuffle(order);
    const row = order.map((tile) => letters[tile]).join('');
    const isSpoiled =
      bans.runsThrough(row) || lexicon.has(row) || allow.includes(row) || lexicon.spellsRude(row);
    if (!isSpoiled) break;
  }
  return order;
}

/** The letters of each rack that these options may deal. */
export function sourcesOf(lexicon: Lexicon, { rack, letters }: WordfinderOptions): readonly string[] {
  if (rack === undefined) return lexicon.sources(letters);
  return rack.length === letters ? [rack] : [];
}

/** The first fair rack from `turn` on. Options parse only if there is one. */
export function dealRack(lexicon: Lexicon, options: WordfinderOptions, seed: string, turn: number): Rack {
  for (; ; turn++) {
    const source = drawCard(sourcesOf(lexicon, options), seed, turn);
    if (!isFair(lexicon, source, options)) continue;
    const order = arrange(lexicon, source, options, seed, `rack:${turn}`);
    return { turn, letters: order.map((tile) => source[tile]).join(''), found: [] };
  }
}
