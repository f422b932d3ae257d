// The site's list of games. Whatever differs between them is here, so that no other code has to ask.
import type { Game, LoadOptions, Outcome } from '@orbit-arcade/game-kit';
import type { SpacemanOutcome } from '@orbit-arcade/spaceman-core';
import type { WordfinderOutcome } from '@orbit-arcade/wordfinder-core';

export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly load: (options: LoadOptions) => Promise<Game>;
  /** The daily puzzle from each date on, oldest first. A new edition adds a row and changes none. */
  readonly dailies: readonly { readonly from: string; readonly edition: string; readonly options: object }[];
  readonly isRanked: (mode: string) => boolean;
  /** Says what to play for a place on a board, when not every mode is ranked. */
  readonly rankedHint?: string;
  readonly describeMode: (mode: string) => string;
  readonly scoreName: string;
  /** A line for sharing, which must spoil nothing. */
  readonly boast: (outcome: Outcome) => string;
  /** Whether a new best is a dialog. A toast does not cover a game's ending. */
  readonly bestIsDialog?: boolean;
  /** The highest speed of replay that keeps a game under three flashes a second. */
  readonly fastestReplay?: (mode: string) => number;
  /** Whether the progress page says if the player is improving. */
  readonly trains?: boolean;
  /** What "Make your own" offers: each option's label and choices, and which lists of words. */
  readonly choices: Readonly<
    Record<string, readonly [label: string, ...choices: [value: unknown, label: string][]]>
  >;
  readonly ownList?: { readonly option: string; readonly most: number; readonly replaces: readonly string[] };
  readonly wordBoxes?: Readonly<Record<string, string>>;
}

function plural(count: number | string, noun: string): string {
  return `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

function same<T extends string | number>(...values: T[]): [T, string][] {
  return values.map((value) => [value, String(value).replace(/^./, (first) => first.toUpperCase())]);
}

export const GAMES: readonly Listing[] = [
  {
    id: 'spaceman',
    title: 'Spaceman',
    tagline: 'Guess the word and launch the rocket.',
    load: async (options) => (await import('@orbit-arcade/spaceman-core')).loadSpaceman(options),
    dailies: [
      { from: '', edition: 'en-1', options: { difficulty: 'medium', length: 6, seconds: null, rounds: 3 } },
    ],
    isRanked: (mode) => mode.endsWith('-streak') && !mode.startsWith('own'),
    rankedHint: 'Only streaks are ranked. Choose Streak in Settings.',
    describeMode(mode) {
      const [pool = '', length = '', time = '', rounds = ''] = mode.split('-');
      const words =
        pool === 'own' ? 'own list' : `${pool}, ${length === 'any' ? 'any length' : `${length} letters`}`;
      return `${words}, ${time.replace(/s$/, ' s a word')}, ${rounds === 'streak' ? rounds : plural(rounds, 'word')}`;
    },
    scoreName: 'Score',
    boast(outcome) {
      const marks = (outcome as SpacemanOutcome).words.map(({ result }) => (result === 'won' ? '🚀' : '💥'));
      return `${marks.length > 12 ? `${marks.length} words ` : ''}${marks.slice(-12).join('')} ${plural(outcome.score, 'point')}`;
    },
    choices: {
      difficulty: ['Difficulty', ...same('beginner', 'medium', 'expert')],
      length: ['Letters in a word', ...same<number | string>(4, 5, 6, 7, 8, 9, 10, 'any')],
      seconds: [
        'Time for each word',
        [null, 'No limit'],
        [30, '30 seconds'],
        [60, '60 seconds'],
        [120, '120 seconds'],
      ],
      rounds: ['Words in a game', ...same<number | string>(1, 5, 10, 20, 'streak')],
      language: [
        'Language of your list',
        ...Object.entries({
          en: 'English',
          fr: 'French',
          es: 'Spanish',
          de: 'German',
          it: 'Italian',
          pt: 'Portuguese',
          el: 'Greek',
          sv: 'Swedish',
          da: 'Danish',
          no: 'Norwegian',
          fi: 'Finnish',
          pl: 'Polish',
          tr: 'Turkish',
          ru: 'Russian',
          uk: 'Ukrainian',
        }),
      ],
    },
    ownList: { option: 'words', most: 200, replaces: ['difficulty', 'length'] },
  },
  {
    id: 'wordfinder',
    title: 'Wordfinder',
    tagline: 'Find words in the tiles before time runs out.',
    load: async (options) => (await import('@orbit-arcade/wordfinder-core')).loadWordfinder(options),
    dailies: [{ from: '', edition: 'en-1', options: { letters: 7, minutes: 3 } }],
    isRanked: (mode) => mode.endsWith('min'),
    rankedHint: 'Only timed games with the usual words are ranked.',
    describeMode: (mode) =>
      mode
        .replace('-', ' letters, ')
        .replace('min', ' minutes')
        .replace(/-own.*/, ', own words'),
    scoreName: 'Score',
    boast: (outcome) =>
      `🟨 ${plural(outcome.score, 'point')} from ${plural((outcome as WordfinderOutcome).wordCount, 'word')}`,
    bestIsDialog: true,
    choices: {
      letters: ['Letters', ...same(7, 8)],
      minutes: ['Timer', [3, '3 minutes'], [5, '5 minutes'], [10, '10 minutes'], [null, 'No timer']],
    },
    wordBoxes: { allow: 'Extra words that score', ban: 'Banned words' },
  },
  {
    id: 'patternlight',
    title: 'PatternLight',
    tagline: 'Watch the lights, then repeat the pattern.',
    load: async (options) => (await import('@orbit-arcade/patternlight-core')).createPatternLight(options),
    dailies: [
      {
        from: '',
        edition: '1',
        options: { sequence: 'fresh', order: 'forward', pace: 'normal', regain: false },
      },
    ],
    isRanked: () => true,
    describeMode: (mode) => mode.replaceAll('-', ', ').replace('regain', 'hearts come back'),
    scoreName: 'Level',
    boast: ({ score }) => `🔴🟡🟢🔵 Level ${score}`,
    fastestReplay: (mode) => (mode.includes('brisk') ? 1.25 : 2),
    trains: true,
    choices: {
      sequence: ['Sequence', ...same('fresh', 'growing')],
      order: ['Order', ...same('forward', 'reverse')],
      pace: ['Pace', ...same('calm', 'normal', 'brisk')],
      regain: ['Win back hearts', [false, 'Off'], [true, 'On']],
    },
  },
];

export function listingOf(id: unknown): Listing {
  const listing = GAMES.find((game) => game.id === id);
  if (!listing) throw new RangeError(`There is no game called "${String(id).slice(0, 40)}" here.`);
  return listing;
}
