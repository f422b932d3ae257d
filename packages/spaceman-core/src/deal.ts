import { createRandom, drawCard } from '@orbit-arcade/game-kit';
import type { AnswerPack } from '@orbit-arcade/words';
import { keyboardFor, keysOf, type Writing } from './alphabet.js';
import { hasUsableClue } from './clues.js';
import type { SpacemanOptions } from './options.js';
import { spellingsOf, type OwnWord } from './own-words.js';
import { spellingKeyboardFor } from './spelling.js';
import { hiddenKeys, type Guessing, type Round, type Spelling } from './state.js';

/** An edition's own words. */
export interface BuiltInWords {
  readonly pack: AnswerPack;
  readonly writing: Writing;
  /** If the words have meanings, those are their clues in spelling. */
  readonly meanings?: ReadonlyMap<string, string> | undefined;
  /** The words that sound like others. With no meanings to tell them apart, they are not dealt to a listener. */
  readonly homophones?: { has(word: string): boolean } | undefined;
}

export interface Pool {
  readonly entries: readonly OwnWord[];
  readonly keyboard: readonly string[];
}

export type Dealer = ReturnType<typeof createDealer>;

function poolOf(entries: readonly OwnWord[], keyboardOf: typeof keyboardFor, writing: Writing): Pool {
  return { entries, keyboard: keyboardOf(entries.flatMap(spellingsOf), writing) };
}

export function createDealer({ pack, writing: ofPack, meanings, homophones }: BuiltInWords): {
  pool: (options: SpacemanOptions) => Pool;
  deal: (
    game: Pick<Round, 'options' | 'seed' | 'keyboard' | 'score' | 'results' | 'isTopicTold'>,
    round: number,
    at: number,
  ) => Guessing;
} {
  const pools = new Map<string, Pool>();

  function writingOf({ words, language, capitals }: SpacemanOptions): Writing {
    return { ...ofPack, ...(words && { language }), ...(capitals && { countsCapitals: true }) };
  }

  function pool(options: SpacemanOptions): Pool {
    const { words, difficulty, length, task, cue } = options;
    const writing = writingOf(options);
    // The English words need no key but a to z, even to be spelled.
    const hasOtherCharacters = words !== undefined || writing.language !== 'en';
    const keyboardOf = task && hasOtherCharacters ? spellingKeyboardFor : keyboardFor;
    if (words) return poolOf(words, keyboardOf, writing);
    const name = [difficulty, length, task, cue].join();
    let found = pools.get(name);
    if (!found) {
      const entries = pack[difficulty]
        .map((entry) => (typeof entry === 'string' ? { word: entry } : entry))
        .filter(({ word }) => length === 'any' || word.length === length)
        .filter(({ word }) => cue !== 'listen' || !homophones?.has(word));
      found = poolOf(entries, keyboardOf, writing);
      pools.set(name, found);
    }
    return found;
  }

  function spellingOf(entry: OwnWord, { cue, words }: SpacemanOptions): Spelling {
    const unhelped = { wrong: [], uncovered: [] };
    if (cue !== 'clue' || ofPack.rules < 3) return unhelped;
    // A meaning may fit several words, as "a long, soft seat" does. The first letter and the length say which.
    if (!words && meanings) return { wrong: [], uncovered: [0] };
    return hasUsableClue(entry) ? unhelped : { ...unhelped, isShown: true };
  }

  return {
    pool,
    deal({ options, seed, keyboard, score, results, isTopicTold }, round, at) {
      const deck = options.words ?? pool(options).entries;
      const entry =
        options.topic || options.order
          ? (deck[(round - 1) % deck.length] as OwnWord)
          : drawCard(deck, seed, round - 1);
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
        ...(isTopicTold && { isTopicTold }),
      };

      if (options.task) return { ...state, spelling: spellingOf(entry, options) };
      const hidden = hiddenKeys(state);
      if (options.words || options.difficulty !== 'beginner' || hidden.length < 2) return state;
      return { ...state, guessed: createRandom(seed, `given:${round}`).shuffle(hidden).slice(0, 1) };
    },
  };
}
