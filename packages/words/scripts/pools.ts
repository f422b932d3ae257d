// Sorts Spaceman's answers into difficulties by how often the simulated player wins them.
import { createRandom } from '@orbit-arcade/game-kit';
import { readList, readTopics } from './lists.js';
import { createPlayer, type Habits, type KnownWord } from './player.js';
import type { Scowl } from './scowl.js';
import { familiarityOf, type Tier } from './tiers.js';
import type { WordNet } from './wordnet.js';

const LIVES = 5;
const TRIALS = 40;
/** Shares of each length's answers, from the easiest. The very hardest are left out, because they are pure luck. */
const MEDIUM_ENDS = 0.4;
const EXPERT_ENDS = 0.85;

/** Every common word of one length. */
export function vocabularyOf(
  tiers: ReadonlyMap<string, Tier>,
  length: number,
  wordsByTopic = readTopics(),
): KnownWord[] {
  const topics = new Map(
    Object.entries(wordsByTopic).flatMap(([topic, words]) => words.map((word) => [word, topic])),
  );
  return [...tiers].flatMap(([word, tier]) => {
    const familiarity = familiarityOf(tier);
    return word.length === length && familiarity !== undefined
      ? { word, familiarity, topic: topics.get(word) }
      : [];
  });
}

function winsOf(word: string, guess: ReturnType<typeof createPlayer>): number {
  const random = createRandom(word, 'tuning');
  let wins = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const tried: string[] = [];
    while (tried.filter((letter) => !word.includes(letter)).length < LIVES) {
      const pattern = Array.from(word, (letter) => (tried.includes(letter) ? letter : null));
      if (!pattern.includes(null)) {
        wins++;
        break;
      }
      tried.push(guess({ pattern, tried }, random));
    }
  }
  return wins;
}

/** Makes a function that counts the simulated player's wins at a word, given by the keys that find it. */
export function easeOfWords(tiers: ReadonlyMap<string, Tier>, habits?: Habits): (keys: string) => number {
  const players: ReturnType<typeof createPlayer>[] = [];
  return (keys) =>
    winsOf(keys, (players[keys.length] ??= createPlayer(vocabularyOf(tiers, keys.length, {}), habits)));
}

/** `answers` gives the spelling of each word that may be one, by the keys that find it. */
export function sortByDifficulty(
  tiers: ReadonlyMap<string, Tier>,
  answers: ReadonlyMap<string, string>,
  habits?: Habits,
): { medium: string[]; expert: string[] } {
  const medium: string[] = [];
  const expert: string[] = [];
  const easeOf = easeOfWords(tiers, habits);
  for (let length = 4; length <= 10; length++) {
    const easiestFirst = [...answers]
      .filter(([keys]) => keys.length === length)
      .map(([keys, word]) => ({ word, wins: easeOf(keys) }))
      .sort((a, b) => b.wins - a.wins)
      .map(({ word }) => word);
    medium.push(...easiestFirst.slice(0, easiestFirst.length * MEDIUM_ENDS));
    expert.push(...easiestFirst.slice(easiestFirst.length * MEDIUM_ENDS, easiestFirst.length * EXPERT_ENDS));
  }
  return { medium, expert };
}

/** The English pools. */
export function buildPools(
  scowl: Scowl,
  tiers: ReadonlyMap<string, Tier>,
  wordNet: WordNet,
): Record<string, string[]> {
  const notAnswers = readList('not-answers');
  const isBaseForm = (word: string): boolean =>
    wordNet.has(word) &&
    !/([^su]s|[^e]ed)$/.test(word) &&
    !wordNet
      .basesOf(word)
      .some(
        ({ base, part }) => scowl.levels.has(base) && (part !== 'adjective' || !wordNet.has(word, 'noun')),
      );

  const answers = [...tiers]
    .filter(([word, tier]) => (familiarityOf(tier) ?? Infinity) <= 2 && scowl.universal.has(word))
    .filter(([word]) => !notAnswers.has(word) && isBaseForm(word));
  const { medium, expert } = sortByDifficulty(tiers, new Map(answers.map(([word]) => [word, word])));

  const topics = Object.entries(readTopics()).map(([topic, words]): [string, string[]] => [
    topic,
    words.filter(
      (word) => familiarityOf(tiers.get(word)) !== undefined && !topic.toLowerCase().includes(word),
    ),
  ]);
  return { medium, expert, ...Object.fromEntries(topics) };
}
