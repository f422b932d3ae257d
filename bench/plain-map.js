// What the solver is compared with: a Map from sorted letters to words.
import { openPack, readInSlices } from '../packages/words/dist/pack.js';

export function wordsIn(pack) {
  const words = [];
  const readMore = readInSlices(openPack(pack), (codes, length) =>
    words.push(String.fromCharCode(...codes.subarray(0, length))),
  );
  while (readMore());
  return words;
}

export function buildMap(accepted) {
  const map = new Map();
  for (const word of accepted) {
    const key = [...word].sort().join('');
    if (!map.get(key)?.push(word)) map.set(key, [word]);
  }
  return map;
}

/** Looks up each different choice of letters once. It is spared the work of ordering by familiarity. */
export function solveWithMap(map, rack) {
  const letters = [...rack].sort();
  const found = [];
  (function extend(key, from) {
    const anagrams = key.length >= 4 && map.get(key);
    if (anagrams) found.push(...anagrams);
    for (let place = from; place < letters.length; place++) {
      if (place === from || letters[place] !== letters[place - 1]) extend(key + letters[place], place + 1);
    }
  })('', 0);
  return found;
}
