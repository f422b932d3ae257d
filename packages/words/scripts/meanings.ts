// Chooses one sense for each word that the games can show.
import { readLines } from './lists.js';
import type { Tier } from './tiers.js';
import type { Sense, WordNet } from './wordnet.js';

const LONGEST_MEANING = 150;
const THINGS = [5, 6, 13];
const PEOPLE = 18;
const WARNING = /\b(offensive|derogatory|disparaging|obscene|vulgar|pejorative|slur|sex\w*|genital\w*)\b/i;

/** The gloss's first clause, without its examples. */
export function meaningOf({ gloss }: Sense): string {
  const [clause = ''] = gloss.split(/;(?![^(]*\))|[:,]? "/);
  const plain = clause.replaceAll('`', "'").trim();
  return plain.length <= LONGEST_MEANING ? plain : plain.replace(/ ?\([^)]*\)/g, '').trim();
}

export function nameOf({ base, part, number }: Sense): string {
  return `${base}.${part}.${number}`;
}

/** Frequent, early and concrete senses come first. A rarely used sense for a kind of person comes late. */
function weight({ uses, number, field, part }: Sense): number {
  return (
    uses + 2 / number + (THINGS.includes(field) ? 1.5 : 0) + (part === 'noun' && field !== PEOPLE ? 0.3 : 0)
  );
}

export interface Meanings {
  /** Every sense that could be shown for the word, the likeliest first. */
  candidates(word: string): Sense[];
  choose(word: string): Sense | undefined;
}

export function createMeanings(wordNet: WordNet, tiers: ReadonlyMap<string, Tier>): Meanings {
  const choices = new Map(readLines('senses').map((line) => line.split(/\s+/) as [string, string]));
  const isUnfit = (word: string): boolean => ['unsuitable', 'blocked'].includes(tiers.get(word) ?? '');

  function isFit(sense: Sense): boolean {
    const meaning = meaningOf(sense);
    const words = meaning.toLowerCase().match(/[a-z]+/g) ?? [];
    const clean = !sense.offensive && !WARNING.test(meaning) && ![sense.base, ...words].some(isUnfit);
    return clean && words.length > 0 && meaning.length <= LONGEST_MEANING;
  }

  function candidates(word: string): Sense[] {
    const inherited = wordNet
      .basesOf(word)
      .filter(({ base }) => tiers.has(base))
      .flatMap(({ base, part }) => wordNet.sensesOf(base, part));
    // A plural's own senses are usually odd ones. Any other word's own senses are usually the everyday ones.
    const ownWeight = inherited.length > 0 && word.endsWith('s') ? 0.5 : 3;
    const score = (sense: Sense): number => {
      if (sense.base === word) return weight(sense) * ownWeight;
      return choices.get(sense.base) === nameOf(sense) ? Infinity : weight(sense);
    };
    return [...wordNet.sensesOf(word), ...inherited].filter(isFit).sort((a, b) => score(b) - score(a));
  }

  function choose(word: string): Sense | undefined {
    const senses = candidates(word);
    const choice = choices.get(word);
    if (choice === undefined) return senses[0];
    const chosen = senses.find((sense) => nameOf(sense) === choice);
    if (!chosen && choice !== '-')
      throw new Error(`lists/senses.txt: ${choice} cannot be shown for "${word}".`);
    return chosen;
  }

  return { candidates, choose };
}
