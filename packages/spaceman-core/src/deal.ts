import { createRandom, drawCard } from '@orbit-arcade/game-kit';
import type { AnswerPack } from '@orbit-arcade/words';
import { keyboardFor, keysOf, type Writing } from './alphabet.js';
import type { SpacemanOptions } from './options.js';
import type { OwnWord } from './own-words.js';
import { spellingKeyboardFor } from './spelling.js';
import { hiddenKeys, type Guessing, type Round } from './state.js';

export interface Pool {
  readonly entries: readonly OwnWord[];
  readonly keyboard: readonly string[];
}

export type Dealer = ReturnType<typeof createDealer>;

function poolOf(entries: readonly OwnWord[], keyboardOf: typeof keyboardFor, writing: Writing): Pool {
  const words = entries.map(({ word }) => word);
  return { entries, keyboard: keyboardOf(words, writing) };
}

/** `ofPack` is how the pack's words are written. */
export function createDealer(
  pack: AnswerPack,
  ofPack: Writing,
): {
  pool: (options: SpacemanOptions) => Pool;
  deal: (
    game: Pick<Round, 'options' | 'seed' | 'keyboard' | 'score' | 'results'>,
    round: number,
    at: number,
  ) => Guessing;
} {
  const pools = new Map<string, Pool>();

  function writingOf({ words, language }: SpacemanOptions): Writing {
    return words ? { ...ofPack, language } : ofPack;
  }

  function pool(options: SpacemanOptions): Pool {
    const { words, difficulty, length, task } = options;
    const writing = writingOf(options);
    // The English words need no key but a to z, even to be spelled.
    const hasOtherCharacters = words !== undefined || writing.language !== 'en';
    const keyboardOf = task === 'spell' && hasOtherCharacters ? spellingKeyboardFor : keyboardFor;
    if (words) return poolOf(words, keyboardOf, writing);
    const name = [difficulty, length, task].join();
    let found = pools.get(name);
    if (!found) {
      const entries = pack[difficulty].map((entry) => (typeof entry === 'string' ? { word: entry } : entry));
      found = poolOf(
        entries.filter(({ word }) => length === 'any' || word.length === length),
        keyboardOf,
        writing,
      );
      pools.set(name, found);
    }
    return found;
  }

  return {
    pool,
    deal({ options, seed, keyboard, score, results }, round, at) {
      const entry = drawCard(options.words ?? pool(options).entries, seed, round - 1);
      const writing = writingOf(options);
      const keys = keysOf(entry.word, writing);
      const endsAt = options.seconds && at + options.seconds * 1000;
      const state: Guessing = {
        phase: 'guessing',
        options,
        seed,
        writing,
        keyboard,
        score,
        results,
        round,
        entry,
        keys,
        guessed: [],
        hints: 0,
        endsAt,
      };

      if (options.task === 'spell') return { ...state, spelling: { wrong: [], uncovered: [] } };
      const hidden = hiddenKeys(state);
      if (options.words || options.difficulty !== 'beginner' || hidden.length < 2) return state;
      return { ...state, guessed: createRandom(seed, `given:${round}`).shuffle(hidden).slice(0, 1) };
    },
  };
}
