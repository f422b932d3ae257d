import { sentences } from '@orbit-arcade/elements/i18n';
import {
  extrasThatComeUp,
  fullPoints,
  loadDaily,
  loadWordfinder,
  rankOfScore,
  readWordfinderMode,
  storyOf,
  WORDFINDER_OPTIONS,
  WORDFINDER_RANKS,
  type WordfinderEvent,
  type WordfinderOutcome,
  type WordfinderView,
} from '@orbit-arcade/wordfinder-core';
import { loadLexicon, plainLetters } from '@orbit-arcade/words';
import { labelOf, modeDescriber, type Listing } from '../contract/listing.js';
import { engine } from './engine.js';
import { wordfinder } from './info.js';
import { wordfinderText } from './messages/index.js';

function rankName(score: number, minutes: number): string {
  const reached = WORDFINDER_RANKS[rankOfScore(score, minutes).step];
  return wordfinderText.ranks[reached?.name ?? 'cadet'];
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
  return sentences(
    comeUp.length > 0 && wordfinderText.comeUp({ words: comeUp.join(', ') }),
    idle.length > 0 && wordfinderText.unspellable({ words: idle.join(', ') }),
  );
}

export const listing: Listing = {
  ...wordfinder,
  emblem: '🟨',
  component: 'Wordfinder',
  load: engine.load,
  loadElement: () => import('@orbit-arcade/elements/wordfinder'),
  options: WORDFINDER_OPTIONS,
  readMode: readWordfinderMode,
  hasOwnWords: (mode) => readWordfinderMode(mode)?.hasOwnWords ?? false,
  describeMode: modeDescriber(readWordfinderMode, ({ goal, letters, minutes, hasOwnWords }, listTitle) => [
    goal === 'all' ? wordfinderText.values.all : wordfinderText.minutes({ count: minutes ?? 0 }),
    wordfinderText.modes.letters({ letters }),
    hasOwnWords && (listTitle ?? wordfinderText.modes.ownWords),
  ]),
  describeChoice: (option, value) =>
    option === 'minutes'
      ? wordfinderText.minutes({ count: Number(value) })
      : labelOf(wordfinderText.values, value),
  advise,
  packsFor: (_fixed, wordsLanguage) =>
    wordsLanguage ? [`lexicon-${wordsLanguage}`] : ['lexicon', 'meanings'],
  describeScale: ({ goal, minutes = WORDFINDER_OPTIONS.minutes.fallback }) =>
    goal === 'all'
      ? wordfinderText.scaleOfPuzzle
      : wordfinderText.scale({ count: fullPoints(minutes as number | null) }),
  loadDaily,
  spread: [0, 20, 40, 70, 110],
  tellDaily(outcome, events) {
    const { score, slots } = outcome as WordfinderOutcome;
    const points = wordfinderText.pointCount({ count: score });
    const headline = slots
      ? wordfinderText.wordsAndPoints({ count: slots.filled, slots: slots.count, points })
      : points;
    return [headline, ...storyOf(events as WordfinderEvent[], outcome as WordfinderOutcome)];
  },
  progressOf(view) {
    const { score } = view as WordfinderView;
    return { distance: score, score };
  },
  describeDaily: (count) => wordfinderText.pointCount({ count }),
  shareLine({ outcome, mode }) {
    const { score, wordCount, slots } = outcome as WordfinderOutcome;
    const points = wordfinderText.pointCount({ count: score });
    if (slots)
      return `🟨 ${wordfinderText.wordsAndPoints({ count: slots.filled, slots: slots.count, points })}`;
    const minutes = readWordfinderMode(mode)?.minutes;
    return minutes
      ? wordfinderText.boastWithRank({ count: wordCount, points, rank: rankName(score, minutes) })
      : wordfinderText.boast({ count: wordCount, points });
  },
};
