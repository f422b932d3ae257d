import { createRandom, drawCard } from '@orbit-arcade/game-kit';
import type { AnswerPack } from '@orbit-arcade/words';
import { charactersOf, keyboardFor, keyOf } from './alphabet.js';
import type { SpacemanOptions } from './options.js';
import type { OwnWord } from './own-words.js';
import { spellingKeyboardFor } from './spelling.js';
import { hiddenKeys, type Guessing, type Round } from './state.js';

export interface Pool {
  readonly entries: readonly OwnWord[];
  readonly keyboard: readonly string[];
}

export type Dealer = ReturnType<typeof createDealer>;

export function languageOf(options: SpacemanOptions): string {
  return options.words ? options.language : 'en';
}

function poolOf(entries: readonly OwnWord[], keyboardOf: typeof keyboardFor, language: string): Pool {
  const words = entries.map(({ word }) => word);
  return { entries, keyboard: keyboardOf(words, language) };
}

export function createDealer(pack: AnswerPack): {
  pool: (options: SpacemanOptions) => Pool;
  deal: (
    game: Pick<Round, 'options' | 'seed' | 'keyboard' | 'score' | 'results'>,
    round: number,
    at: number,
  ) => Guessing;
} {
  const pools = new Map<string, Pool>();

  function pool({ words, language, difficulty, length, task }: SpacemanOptions): Pool {
    if (words) return poolOf(words, task === 'spell' ? spellingKeyboardFor : keyboardFor, language);
    const name = `${difficulty} ${length}`;
    let found = pools.get(name);
    if (!found) {
      const entries = pack[difficulty].map((entry) => (typeof entry === 'string' ? { word: entry } : entry));
      found = poolOf(
        entries.filter(({ word }) => length === 'any' || word.length === length),
        keyboardFor,
        'en',
      );
      pools.set(name, found);
    }
    return found;
  }

  return {
    pool,
    deal({ options, seed, keyboard, score, results }, round, at) {
      const entry = drawCard(options.words ?? pool(options).entries, seed, round - 1);
      const keys = charactersOf(entry.word).map((character) => keyOf(character, languageOf(options)));
      const endsAt = options.seconds && at + options.seconds * 1000;
      const state: Guessing = {
        phase: 'guessing',
        options,
        seed,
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
