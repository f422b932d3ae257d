import {
  defineGame,
  languageOfEdition,
  pickEdition,
  reject,
  type Game,
  type LoadOptions,
} from '@orbit-arcade/game-kit';
import { loadLexicon, WORD_EDITIONS, type Lexicon } from '@orbit-arcade/words';
import {
  parseAction,
  type WordfinderAction,
  type WordfinderEvent,
  type WordfinderReason,
} from './actions.js';
import { arrange, dealRack, isFair, sourcesOf } from './deal.js';
import { modeOf } from './mode.js';
import { parseOptions, type WordfinderOptions } from './options.js';
import { slotsOf } from './puzzle.js';
import { act, deadline, expire } from './rules.js';
import type { WordfinderState } from './state.js';
import {
  outcome,
  review,
  view,
  type RackReview,
  type WordfinderOutcome,
  type WordfinderView,
} from './view.js';

export interface Wordfinder extends Game<
  WordfinderOptions,
  WordfinderState,
  WordfinderAction,
  WordfinderEvent,
  WordfinderReason,
  WordfinderView,
  WordfinderOutcome
> {
  /** The letters of its tiles, unless they are English's. */
  readonly alphabet?: string | undefined;
  /** A word of a view or a review, with its accents. Tiles have none. */
  withAccents(word: string): string;
  /** The found and missed words of each rack, or of the first `most`. Empty until the game is over. */
  review(state: WordfinderState, most?: number): RackReview[];
  /** The `count`-th new order for the tray's `shuffle`. Like a dealt rack, it spells nothing rude. */
  shuffle(state: WordfinderState, count: number): number[];
}

function assemble(lexicon: Lexicon, edition: string, earlier?: Wordfinder): Wordfinder {
  const game = defineGame({
    id: 'wordfinder',
    edition,
    parseOptions(input) {
      const parsed = parseOptions(input, lexicon.alphabet);
      if (!parsed.ok) return parsed;
      const { value } = parsed;
      if (sourcesOf(lexicon, value).some((source) => isFair(lexicon, source, value))) return parsed;
      if (value.rack)
        return reject(
          'bad-value',
          `rack must be the ${value.letters} letters of a common word, and hold 15 to 40 common words.`,
        );
      const wanted = value.goal === 'all' ? '15 to 40' : 'ten';
      return reject(
        'no-racks',
        `These words give no rack of ${value.letters} letters with ${wanted} common words in it.`,
        { code: 'no-racks', values: { letters: value.letters } },
      );
    },
    parseAction,
    mode: (options) => modeOf(options, languageOfEdition(edition)),
    deal(options, seed): WordfinderState {
      const rack = dealRack(lexicon, options, seed, 0);
      const slots = slotsOf(lexicon, rack.letters, options);
      return {
        phase: 'playing',
        options,
        seed,
        rack,
        earlier: [],
        slots,
        rackCount: 1,
        score: 0,
        wordCount: 0,
      };
    },
    act: (state, action: WordfinderAction) => act(lexicon, state, action),
    deadline,
    expire,
    view,
    outcome,
  });
  return {
    ...game,
    stepBack: (wanted) => (wanted === earlier?.edition ? earlier : undefined),
    alphabet: lexicon.alphabet,
    withAccents: (word) => lexicon.withAccents?.(word) ?? word,
    review: (state, most) => review(lexicon, state, most),
    shuffle: ({ rack, options, seed }, count) =>
      arrange(lexicon, rack.letters, options, seed, `shuffle:${rack.turn}:${count}`),
  };
}

/** Wordfinder with an edition's words, which are loaded once. */
export async function loadWordfinder({ edition: wanted }: LoadOptions = {}): Promise<Wordfinder> {
  const edition = pickEdition(WORD_EDITIONS, wanted);
  const first = `${languageOfEdition(edition)}-1`;
  const [lexicon, earlier] = await Promise.all([
    loadLexicon({ edition }),
    edition === first ? undefined : loadWordfinder({ edition: first }),
  ]);
  return assemble(lexicon, edition, earlier);
}

/** Wordfinder with your own lexicon. Its edition is a hash of the words. */
export function createWordfinder(lexicon: Lexicon): Wordfinder {
  return assemble(lexicon, `own-1-${lexicon.fingerprint}`);
}
