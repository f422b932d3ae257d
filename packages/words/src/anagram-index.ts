// Finds every word that a rack can spell, without looking at the words that it cannot.
//
// Give each letter a prime number. The product of a word's primes is then the same for its anagrams, and for no
// other word. The words are kept in a hash table by that product, so the words of a rack are found by looking up the
// product of each choice of its letters: at most 255 choices for eight tiles. Most choices spell nothing, so a
// sieve, with one bit for each hash in use, turns them away before the table is touched.
//
// A word is known by its id, which counts from 1 in the pack's alphabetical order. Its tag is a small number from the
// pack, lower for a more familiar word. Everything is in typed arrays indexed by id, since an object for each word
// would take several times the memory. `bench/words.js` compares this with a plain `Map`.
import { readInSlices, type Pack } from './pack.js';

export const SHORTEST = 4;
export const LONGEST = 8;

/** The most frequent first, so that products are small. */
const ENGLISH_LETTERS = 'esiarnotlcdupmghbyfkwvzxjq';

/** By character code. The primes are odd, so that the low 32 bits of a product hash well. */
function primesFor(alphabet: string): Float64Array {
  const primes: number[] = [];
  for (let odd = 3; primes.length < alphabet.length; odd += 2)
    if (primes.every((prime) => odd % prime !== 0)) primes.push(odd);
  const codes = Array.from(alphabet, (letter) => letter.charCodeAt(0));
  const table = new Float64Array(Math.max(...codes) + 1);
  codes.forEach((code, place) => (table[code] = primes[place] ?? 0));
  return table;
}

/** A found word is one number, with its tag above this many bits of id, so that a plain sort puts words in order. */
const ID_BITS = 24;
const ID_MASK = 2 ** ID_BITS - 1;
const NONE = 0;
/** Multiplying by this, and keeping the top bits, is Fibonacci hashing. */
const SCATTER = 0x9e3779b1;
const SIEVE_SHIFT = 12;

/** A pack's words, found by their letters in any order. */
export class AnagramIndex {
  /** Adds more of the pack's words, and says whether any are left. */
  readonly fill: () => boolean;
  readonly #primeOf: Float64Array;
  readonly #products: Float64Array;
  /** Each word's tag in the pack. A later edition of the words asks with a changed copy. */
  readonly tags: Uint8Array;
  /** Each word's character codes, padded with zeros to `LONGEST`. */
  readonly #codes: Uint8Array | Uint16Array;
  /** The hash table. `#first` has the first id of each slot, and `#next` the id that follows each in its slot. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #shift: number;
  /** The words that have been made into strings so far. */
  readonly #spelled: (string | undefined)[];
  /** One bit for each hash that some word has. */
  readonly #sieve = new Int32Array(2 ** (32 - SIEVE_SHIFT - 5));
  /** Room to work in, kept between calls so that solving a rack allocates almost nothing. */
  readonly #found: Int32Array;
  #choices = new Float64Array(0);

  constructor(pack: Pack) {
    const size = pack.count + 1;
    this.#shift = Math.clz32(size) - 1;
    const primeOf = (this.#primeOf = primesFor(pack.alphabet ?? ENGLISH_LETTERS));
    const Codes = primeOf.length > 256 ? Uint16Array : Uint8Array;
    const products = (this.#products = new Float64Array(size));
    const tags = (this.tags = new Uint8Array(size));
    const allCodes = (this.#codes = new Codes(size * LONGEST));
    const first = (this.#first = new Int32Array(2 ** (32 - this.#shift)));
    const next = (this.#next = new Int32Array(size));
    this.#found = new Int32Array(size);
    this.#spelled = new Array<string | undefined>(size);

    let id = 0;
    this.fill = readInSlices(pack, (codes, length, tag) => {
      id++;
      let product = 1;
      for (let place = 0; place < length; place++) {
        const code = codes[place] ?? 0;
        allCodes[id * LONGEST + place] = code;
        product *= primeOf[code] ?? 0;
      }
      if (product > Number.MAX_SAFE_INTEGER) product = this.#roundedProduct(this.#spell(id));
      const slot = this.#slot(product);
      const bit = Math.imul(product, SCATTER) >>> SIEVE_SHIFT;
      this.#sieve[bit >>> 5] = (this.#sieve[bit >>> 5] ?? 0) | (1 << bit);
      products[id] = product;
      tags[id] = tag;
      next[id] = first[slot] ?? NONE;
      first[slot] = id;
    });
  }

  /** The word's id, or 0 if it is not here. */
  idOf(word: string): number {
    if (word.length > LONGEST) return NONE;
    let product = 1;
    for (let place = 0; place < word.length; place++) product *= this.#primeOf[word.charCodeAt(place)] ?? 0;
    if (product > Number.MAX_SAFE_INTEGER) product = this.#roundedProduct(word);
    if (product === 0 || !this.#sift(product)) return NONE;
    for (let id = this.#first[this.#slot(product)]; id; id = this.#next[id]) {
      if (this.#matches(id, word)) return id;
    }
    return NONE;
  }

  /** Every word up to `lastTag` that these letters can make, by tag and then alphabetically. */
  within(letters: string, tags: Uint8Array, lastTag: number): string[] {
    // An insertion sort, so that repeated letters stand together.
    const primes: number[] = [];
    for (let place = 0; place < letters.length; place++) {
      const prime = this.#primeOf[letters.charCodeAt(place)];
      if (!prime) continue;
      let end = primes.length;
      for (; end > 0 && (primes[end - 1] ?? 0) > prime; end--) primes[end] = primes[end - 1] ?? 0;
      primes[end] = prime;
    }
    const found = this.#lookUp(this.#choose(primes), tags, lastTag).sort();
    const words: string[] = [];
    for (let index = 0; index < found.length; index++) words.push(this.#spell((found[index] ?? 0) & ID_MASK));
    return words;
  }

  /** One word for each set of `length` letters that spells a word up to `lastTag`, alphabetically. */
  distinct(length: number, tags: Uint8Array, lastTag: number): string[] {
    const seen = new Set<number>();
    const words: string[] = [];
    for (let id = 1; id < tags.length; id++) {
      const end = id * LONGEST + length;
      const fits = this.#codes[end - 1] && (length === LONGEST || !this.#codes[end]);
      const product = this.#products[id] ?? 0;
      if (!fits || (tags[id] ?? 0) > lastTag || seen.has(product)) continue;
      seen.add(product);
      words.push(this.#spell(id));
    }
    return words;
  }

  /** A long alphabet's products can be too large to be exact. They round as a rack's do if the small primes come first. */
  #roundedProduct(word: string): number {
    const primes = Float64Array.from(word, (letter) => this.#primeOf[letter.charCodeAt(0)] ?? 0);
    return primes.sort().reduce((product, prime) => product * prime);
  }

  /** Fills `#choices` with the product of each different choice of letters that may be a word, and counts them. */
  #choose(primes: readonly number[]): number {
    if (this.#choices.length < 2 ** primes.length) this.#choices = new Float64Array(2 ** primes.length);
    const choices = this.#choices;
    choices[0] = 1;
    let count = 1;
    let newest = 0;
    for (let place = 0; place < primes.length; place++) {
      const prime = primes[place] ?? 0;
      // A repeated letter extends only the choices that took its twin.
      const from = place > 0 && prime === primes[place - 1] ? newest : 0;
      newest = count;
      for (let index = from; index < newest; index++) choices[count++] = (choices[index] ?? 0) * prime;
    }

    // Most choices spell nothing. Sifting them with no branch spares the table its cache misses.
    let kept = 0;
    for (let index = 1; index < count; index++) {
      const product = choices[index] ?? 0;
      choices[kept] = product;
      kept += this.#sift(product);
    }
    return kept;
  }

  /** The words of the first `count` choices, each as its tag above its id. */
  #lookUp(count: number, tags: Uint8Array, lastTag: number): Int32Array {
    let length = 0;
    for (let index = 0; index < count; index++) {
      const product = this.#choices[index] ?? 0;
      for (let id = this.#first[this.#slot(product)]; id; id = this.#next[id]) {
        const tag = tags[id] ?? 0;
        if (this.#products[id] === product && tag <= lastTag) this.#found[length++] = (tag << ID_BITS) | id;
      }
    }
    return this.#found.subarray(0, length);
  }

  /** 1 if some word may have this product, and 0 if none has. */
  #sift(product: number): number {
    const bit = Math.imul(product, SCATTER) >>> SIEVE_SHIFT;
    return ((this.#sieve[bit >>> 5] ?? 0) >>> bit) & 1;
  }

  #matches(id: number, word: string): boolean {
    for (let place = 0; place < LONGEST; place++) {
      if (this.#codes[id * LONGEST + place] !== (place < word.length ? word.charCodeAt(place) : 0))
        return false;
    }
    return true;
  }

  #slot(product: number): number {
    return Math.imul(product, SCATTER) >>> this.#shift;
  }

  #spell(id: number): string {
    let word = this.#spelled[id];
    if (word === undefined) {
      word = '';
      for (let place = 0; place < LONGEST; place++) {
        const code = this.#codes[id * LONGEST + place];
        if (code) word += String.fromCharCode(code);
      }
      this.#spelled[id] = word;
    }
    return word;
  }
}
