import {
  accept,
  addedChoiceOf,
  choiceOf,
  oneOf,
  parseFields,
  reject,
  text,
  type OptionTable,
  type Parsed,
} from '@orbit-arcade/game-kit';
import { keyboardFor } from './alphabet.js';
import { MOST_WORDS, readOwnWords, spellingsOf, withoutRepeats, type OwnWord } from './own-words.js';

/** How a game of Spaceman is set up. */
export interface SpacemanOptions {
  /** Guess letters, write whole words, or write each once in a test. Parsed options leave `guess` out. */
  readonly task?: 'guess' | 'spell' | 'test';
  /** How a word to spell is given: shown, spoken, or by its clue. Parsed options leave `look` out. */
  readonly cue?: 'look' | 'listen' | 'clue';
  /** Whether capitals count in spelling. Parsed options leave `ignore` out. */
  readonly capitals?: 'ignore' | 'count';
  /** With `tiles`, for early readers, a word is built from its letters, and a lost one is copied. Parsed options leave `keyboard` out. */
  readonly input?: 'keyboard' | 'tiles';
  /** The order in which an own list is dealt. Parsed options leave `shuffled` out. */
  readonly order?: 'shuffled' | 'listed';
  readonly difficulty: 'beginner' | 'medium' | 'expert';
  /** 4 to 10. */
  readonly length: number | 'any';
  /** Time for each word, 10 to 600. */
  readonly seconds: number | null;
  /** 1 to 200, or until the first lost word. */
  readonly rounds: number | 'streak';
  /** The host's own list of up to 200. `difficulty` and `length` then do not apply. */
  readonly words?: readonly OwnWord[];
  /** What the words of an own list have in common, in guessing. It makes a puzzle of them: they come in order, and it is kept back until it is asked for or the game ends. */
  readonly topic?: string;
  /** The language of an own list, such as `'es'`. */
  readonly language: string;
  /** The language of its clues, for speaking them. */
  readonly clueLanguage?: string;
}

/** The options before `rounds` is settled. Left out, it is the length of an own list, or else 1. */
type GivenOptions = Omit<SpacemanOptions, 'rounds'> & Partial<Pick<SpacemanOptions, 'rounds'>>;

const MOST_KEYS = 100;
/** A streak would tell each verdict, so a test of built-in words that asks for one has this many. */
const USUAL_TEST = 10;
/** The languages that are offered by name. Any other can be given. */
const LANGUAGES = 'en fr es de it pt nl el sv da no fi pl tr az ru uk ar fa he ko ja zh'.split(' ');

function readLanguage(input: unknown): Parsed<string> {
  return typeof input === 'string' && /^[a-z]{2,3}(-[a-z\d]{1,8}){0,4}$/i.test(input)
    ? accept(input.toLowerCase())
    : reject('bad-value', 'must be a language code such as "en" or "pt-BR"');
}

/** Spaceman's options, with their choices and defaults. */
export const SPACEMAN_OPTIONS: OptionTable<GivenOptions> = {
  task: addedChoiceOf(['guess', 'spell', 'test'], 'guess'),
  cue: addedChoiceOf(['look', 'listen', 'clue'], 'look'),
  // These three are for whoever sets the list to say, so they are not among the values that a player chooses.
  capitals: { ...addedChoiceOf(['ignore', 'count'], 'ignore'), kind: 'text' },
  input: { ...addedChoiceOf(['keyboard', 'tiles'], 'keyboard'), kind: 'text' },
  order: { ...addedChoiceOf(['shuffled', 'listed'], 'shuffled'), kind: 'text' },
  difficulty: choiceOf(['beginner', 'medium', 'expert'], 'medium'),
  length: { kind: 'value', ...oneOf(['any'], [4, 10]), choices: [4, 5, 6, 7, 8, 9, 10, 'any'], fallback: 5 },
  seconds: { kind: 'value', ...oneOf([null], [10, 600]), choices: [null, 30, 60, 120], fallback: null },
  rounds: {
    kind: 'value',
    ...oneOf(['streak'], [1, MOST_WORDS]),
    choices: [1, 5, 10, 20, 'streak'],
    fallback: undefined,
  },
  words: {
    kind: 'list',
    read: (words) => (words === null ? accept(undefined) : readOwnWords(words)),
    most: MOST_WORDS,
    replaces: ['difficulty', 'length'],
    fallback: undefined,
  },
  topic: { kind: 'text', ...text(100), fallback: undefined },
  language: { kind: 'text', read: readLanguage, choices: LANGUAGES, fallback: 'en' },
  clueLanguage: { kind: 'text', read: readLanguage, choices: LANGUAGES, fallback: undefined },
};

export function parseOptions(input: unknown = {}): Parsed<SpacemanOptions> {
  const parsed = parseFields<GivenOptions>(input, SPACEMAN_OPTIONS);
  if (!parsed.ok) return parsed;

  const { cue, capitals, input: writtenWith, order, topic, ...others } = parsed.value;
  const isSpelling = others.task !== undefined;
  const words = others.words && withoutRepeats(others.words, isSpelling && !!capitals);
  const { language, rounds = words?.length ?? 1 } = others;
  const spellings = words?.flatMap(spellingsOf);
  // The limit is counted by the first rules, so that every edition takes the same lists.
  if (spellings && keyboardFor(spellings, { language, rules: 1 }).length > MOST_KEYS) {
    const message = `words would need a keyboard of more than ${MOST_KEYS} letters.`;
    return reject('bad-value', message, { code: 'too-many-keys', values: { most: MOST_KEYS } });
  }
  // An option that does not apply must not make a mode of its own.
  return accept({
    ...others,
    ...(words && { words }),
    rounds: others.task === 'test' && rounds === 'streak' ? (words?.length ?? USUAL_TEST) : rounds,
    ...(cue && isSpelling && { cue }),
    ...(capitals && isSpelling && { capitals }),
    ...(writtenWith && isSpelling && { input: writtenWith }),
    ...(order && words && { order }),
    ...(topic && words && !isSpelling && { topic }),
  });
}
