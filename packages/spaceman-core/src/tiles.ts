import { createRandom } from '@orbit-arcade/game-kit';
import { charactersOf } from './alphabet.js';
import type { SpacemanState } from './state.js';

const OTHER_TILES = 3;

/** The tiles for the word that is being played: its own characters and a few other letters, shuffled. */
export function tilesOf({ entry, keyboard, seed, round }: SpacemanState): string[] {
  const own = charactersOf(entry.word);
  const small = own.map((character) => character.toLowerCase());
  const random = createRandom(seed, `tiles:${round}`);
  const others = random.shuffle(keyboard.filter((key) => /^\p{L}/u.test(key) && !small.includes(key)));
  return random.shuffle([...own, ...others.slice(0, OTHER_TILES)]);
}
