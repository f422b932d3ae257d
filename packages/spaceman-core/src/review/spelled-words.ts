import { verdictOf, type Answer, type WordMark } from '@orbit-arcade/game-kit';
import type { SpacemanOptions } from '../options.js';
import type { OwnWord } from '../own-words.js';

/** How a first attempt at a word went, and when, in milliseconds since 1970. `neutral` was right, but shown. */
export type Try = readonly [at: number, verdict: Answer['result']];

/** A word that a person has spelled, as it last came to them. */
export interface SpelledWord extends OwnWord {
  readonly language: string;
  readonly clueLanguage?: string | undefined;
  readonly cue?: SpacemanOptions['cue'] | undefined;
  readonly capitals?: SpacemanOptions['capitals'] | undefined;
  /** Whether it is one of the game's own words, whose clue is its meaning. */
  readonly isBuiltIn?: boolean | undefined;
  /** The earliest first. */
  readonly tries: readonly Try[];
}

/** What review needs of a game. */
export interface SpellingGame {
  readonly at: number;
  readonly options: Partial<SpacemanOptions>;
  /** The language of its words, be they built in or listed. */
  readonly language: string;
  /** From `markWords`. */
  readonly marks: Iterable<readonly [string, Pick<WordMark, 'grade' | 'wasShown'>]>;
  /** A review adds tries to words that came from other games. It brings no word, and changes none. */
  readonly isReview?: boolean | undefined;
}

type Collected = SpelledWord & { readonly tries: Try[] };

/** "chat" is one word in English and another in French, but is the same in Britain and America. */
function keyOf(word: string, language: string): string {
  return `${language.split('-')[0] ?? ''} ${word}`;
}

/** A list that has no clue for a word leaves it the one that it had, and the cue that went with that. */
function describe(entry: OwnWord, { options, language }: SpellingGame, before?: Collected): Collected {
  const { cue, capitals, clueLanguage, words } = options;
  const isClueKept = !entry.clue && !!before?.clue;
  const { clue } = isClueKept ? before : entry;
  return {
    ...(clue && { clue, clueLanguage: isClueKept ? before.clueLanguage : clueLanguage }),
    cue: isClueKept ? before.cue : cue,
    word: entry.word,
    also: entry.also ?? [],
    language,
    capitals,
    isBuiltIn: !words,
    tries: before?.tries ?? [],
  };
}

/** Every word that was spelled in these games, which may come in any order, added to some that were collected `before`. */
export function collectWords(
  games: readonly SpellingGame[],
  before: readonly SpelledWord[] = [],
): SpelledWord[] {
  const words = new Map<string, Collected>(
    before.map((word) => [keyOf(word.word, word.language), { ...word, tries: [...word.tries] }]),
  );
  const ofSpelling = games.filter(({ options }) => options.task && options.task !== 'guess');
  ofSpelling.sort((a, b) => Number(!!a.isReview) - Number(!!b.isReview) || a.at - b.at);
  for (const game of ofSpelling) {
    const entries = new Map(game.options.words?.map((entry) => [entry.word, entry]));
    for (const [word, mark] of game.marks) {
      const key = keyOf(word, game.language);
      if (!game.isReview) words.set(key, describe(entries.get(word) ?? { word }, game, words.get(key)));
      // A word that was shown, and was still got wrong, is not known.
      const verdict = mark.wasShown && mark.grade !== 'shown' ? 'wrong' : verdictOf(mark);
      words.get(key)?.tries.push([game.at, verdict]);
    }
  }
  for (const { tries } of words.values()) tries.sort(([a], [b]) => a - b);
  return [...words.values()];
}
