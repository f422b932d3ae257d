// A simulated Spaceman player with a person's habits. The word pools are tuned against it, so it stays fixed.
// It opens with vowels, goes on with frequent consonants in a loose order, and thinks of a word only
// sometimes: more readily if the word is familiar, fits the topic, and is mostly uncovered.
import type { Random } from '@orbit-arcade/game-kit';

export interface KnownWord {
  readonly word: string;
  /** 0 for everyday words up to 3. */
  readonly familiarity: number;
  readonly topic?: string | undefined;
}

export interface Board {
  readonly pattern: readonly (string | null)[];
  readonly tried: readonly string[];
  readonly topic?: string | undefined;
}

/** A language's letters, from the most frequent. */
export interface Habits {
  readonly vowels: string;
  readonly consonants: string;
}

const ENGLISH_HABITS = { vowels: 'eaoiu', consonants: 'trsnlcdhmpgbyfwkvxzjq' };
/** With no topic, no word comes to mind until this share of it is uncovered. */
const ENOUGH_TO_GO_ON = 0.4;
/** The chance of thinking of a nearly uncovered word, by its familiarity. */
const RECALL = [0.9, 0.75, 0.55, 0.35];
/** The chance of thinking of a word that fits the topic, however little is uncovered. */
const TOPIC_RECALL = 0.5;

function chance(random: Random, probability: number): boolean {
  return random.below(1000) < probability * 1000;
}

/** Mostly the first untried letter, and now and then one further down. */
function pickLoosely(
  letters: readonly string[],
  tried: readonly string[],
  random: Random,
): string | undefined {
  const untried = letters.filter((letter) => !tried.includes(letter));
  return untried.find(() => chance(random, 0.5)) ?? untried[0];
}

function fits(word: string, { pattern, tried }: Board): boolean {
  for (let place = 0; place < pattern.length; place++) {
    if (pattern[place] && pattern[place] !== word[place]) return false;
  }
  return pattern.every((shown, place) => shown ?? !tried.includes(word.charAt(place)));
}

/** Makes a player who knows `vocabulary`, all of one length. It returns the next letter to guess. */
export function createPlayer(
  vocabulary: readonly KnownWord[],
  habits: Habits = ENGLISH_HABITS,
): (board: Board, random: Random) => string {
  const [vowels, consonants] = [Array.from(habits.vowels), Array.from(habits.consonants)];
  const letters = [...vowels, ...consonants];
  const byLetterAndPlace = new Map<string, KnownWord[]>();
  for (const known of vocabulary) {
    Array.from(known.word).forEach((letter, place) => {
      const words = byLetterAndPlace.get(letter + String(place)) ?? [];
      byLetterAndPlace.set(letter + String(place), words);
      words.push(known);
    });
  }

  function recall(board: Board, random: Random): KnownWord | undefined {
    const { pattern, topic } = board;
    const lists = pattern.flatMap((letter, place) =>
      letter ? [byLetterAndPlace.get(letter + String(place)) ?? []] : [],
    );
    const uncovered = lists.length / pattern.length;
    if (uncovered < ENOUGH_TO_GO_ON && !topic) return undefined;

    const [shortest = vocabulary] = lists.sort((a, b) => a.length - b.length);
    const recalled = shortest.filter((known) => {
      if (!fits(known.word, board)) return false;
      const unaided = uncovered < ENOUGH_TO_GO_ON ? 0 : (RECALL[known.familiarity] ?? 0) * uncovered;
      return chance(random, topic && known.topic === topic ? Math.max(unaided, TOPIC_RECALL) : unaided);
    });
    const doubt = (known: KnownWord): number => known.familiarity + (topic && known.topic !== topic ? 4 : 0);
    return random.shuffle(recalled).sort((a, b) => doubt(a) - doubt(b))[0];
  }

  return (board, random) => {
    const { pattern, tried } = board;
    const idea = recall(board, random);
    const hunch = idea && letters.filter((letter) => idea.word.includes(letter));
    const wantsVowel =
      pattern.filter((letter) => letter && vowels.includes(letter)).length < pattern.length / 5;
    const habit = wantsVowel ? vowels : consonants;
    return pickLoosely(hunch ?? habit, tried, random) ?? pickLoosely(letters, tried, random) ?? 'e';
  };
}
