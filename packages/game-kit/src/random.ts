/** A stream of draws that depends only on its seed and label. */
export interface Random {
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
}

const GOLDEN_RATIO = 0x9e3779b9;

function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

function digest(input: string): [number, number] {
  let high = input.length;
  let low = GOLDEN_RATIO;
  for (let index = 0; index < input.length; index++) {
    high = scramble(high + input.charCodeAt(index) + low);
    low = scramble(low ^ high) + index;
  }
  return [high, scramble(low)];
}

/** A 64-bit fingerprint of some text, in 14 letters and digits. It is not cryptographic. */
export function hash(input: string): string {
  return digest(input)
    .map((half) => half.toString(36).padStart(7, '0'))
    .join('');
}

/** The stream for one label, such as `'rack:3'`. Drawing from one label never shifts another. */
export function createRandom(seed: string, label: string): Random {
  const [high, low] = digest(`${label}\n${seed}`);
  let draws = 0;
  const below = (count: number): number =>
    Math.floor((scramble(scramble(high + Math.imul(draws++, GOLDEN_RATIO)) ^ low) / 2 ** 32) * count);

  return {
    below,
    shuffle<T>(items: readonly T[]): T[] {
      const shuffled: T[] = [];
      items.forEach((item, end) => {
        const place = below(end + 1);
        shuffled[end] = shuffled[place] as T;
        shuffled[place] = item;
      });
      return shuffled;
    },
  };
}

/**
 * The `turn`-th card from an endlessly reshuffled deck: none comes twice until all have come.
 * It follows one card through a swap-or-not shuffle, so its cost does not depend on the deck's size.
 */
export function drawCard<T>(deck: readonly T[], seed: string, turn: number): T {
  const size = deck.length;
  if (size === 0) throw new RangeError('The deck is empty.');
  const random = createRandom(seed, `deck:${Math.floor(turn / size)}`);
  let place = turn % size;
  for (let round = 0; round < 24; round++) {
    const partner = (random.below(size) + size - place) % size;
    if (scramble(random.below(2 ** 32) ^ Math.max(place, partner)) & 1) place = partner;
  }
  return deck[place] as T;
}
