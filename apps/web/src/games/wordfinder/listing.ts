import {
  extrasThatComeUp,
  fullPoints,
  loadWordfinder,
  rankOfScore,
  readWordfinderMode,
  WORDFINDER_OPTIONS,
  WORDFINDER_RANKS,
  type WordfinderOutcome,
} from '@orbit-arcade/wordfinder-core';
import { loadLexicon, plainLetters } from '@orbit-arcade/words';
import { text } from '../../texts/index.js';
import { labelOf, modeDescriber, type Listing } from '../listing/listing.js';
import { engine } from './engine.js';

const DAILY_MINUTES = 3;
const texts = text.games.wordfinder;

function rankName(score: number, minutes: number): string {
  const reached = WORDFINDER_RANKS[rankOfScore(score, minutes).step];
  return texts.ranks[reached?.name ?? 'cadet'];
}

async function advise(fixed: Readonly<Record<string, unknown>>, edition: string): Promise<string> {
  const [game, lexicon] = await Promise.all([loadWordfinder({ edition }), loadLexicon({ edition })]);
  const isAmong = (words: readonly string[], typed: string): boolean =>
    words.includes(plainLetters(typed, lexicon.alphabet));
  const { allow = [], ban = [] } = fixed as Partial<Record<string, string[]>>;
  // A player chooses the size of rack, unless that is fixed.
  const setUps = (WORDFINDER_OPTIONS.letters.choices ?? [])
    .map((letters) => game.parseOptions({ letters, ...fixed }))
    .flatMap((parsed) => (parsed.ok ? parsed.value : []));
  const extras = setUps.flatMap((options) => extrasThatComeUp(lexicon, options));
  const comeUp = allow.filter((word) => isAmong(extras, word));
  const idle = [
    ...allow.filter((word) => !comeUp.includes(word)),
    ...ban.filter((word) => !isAmong(setUps[0]?.ban ?? [], word)),
  ];
  return [comeUp.length > 0 && texts.comeUp(comeUp), idle.length > 0 && texts.unspellable(idle)]
    .filter(Boolean)
    .join(' ');
}

export const WORDFINDER: Listing = {
  id: 'wordfinder',
  emblem: '🟨',
  component: 'Wordfinder',
  texts,
  load: engine.load,
  loadElement: () => import('@orbit-arcade/elements/wordfinder'),
  options: WORDFINDER_OPTIONS,
  readMode: readWordfinderMode,
  hasOwnWords: (mode) => readWordfinderMode(mode)?.hasOwnWords ?? false,
  describeMode: modeDescriber(readWordfinderMode, texts.mode),
  describeChoice: (option, value) =>
    option === 'minutes' ? texts.minutes(value as number | null) : labelOf(texts.values, value),
  advise,
  packsFor: (_fixed, wordsLanguage) =>
    wordsLanguage ? [`lexicon-${wordsLanguage}`] : ['lexicon', 'meanings'],
  describeScale: ({ goal, minutes = WORDFINDER_OPTIONS.minutes.fallback }) =>
    goal === 'all' ? texts.scaleOfPuzzle : texts.scale(fullPoints(minutes as number | null)),
  dailies: [
    {
      from: '',
      editions: { en: 'en-1', es: 'es-1', fr: 'fr-1' },
      options: { letters: 7, minutes: DAILY_MINUTES },
    },
  ],
  describeDaily: (score) => texts.points(score, rankName(score, DAILY_MINUTES)),
  boast({ outcome, mode }) {
    const { score, wordCount, slots } = outcome as WordfinderOutcome;
    if (slots) return texts.boastOfPuzzle(slots.filled, slots.count, score);
    const minutes = readWordfinderMode(mode)?.minutes;
    return texts.boast(score, wordCount, minutes ? rankName(score, minutes) : undefined);
  },
};
