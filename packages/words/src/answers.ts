import { readPackWords } from './pack-words.js';

/** Words to be guessed, by difficulty. A beginner's clue is the word's topic. */
export interface AnswerPack {
  readonly beginner: readonly { readonly word: string; readonly clue?: string }[];
  readonly medium: readonly string[];
  readonly expert: readonly string[];
}

/** The pack's tags are `medium`, `expert`, and then the topics. */
export async function readAnswers(text: string): Promise<AnswerPack> {
  const [medium, expert, ...topics] = await readPackWords(text);
  return {
    beginner: topics.flatMap(({ tag: clue, words }) => words.map((word) => ({ word, clue }))),
    medium: medium?.words ?? [],
    expert: expert?.words ?? [],
  };
}

export function withoutAnswers(
  { beginner, medium, expert }: AnswerPack,
  withdrawn: readonly string[],
): AnswerPack {
  const isKept = (word: string): boolean => !withdrawn.includes(word);
  return {
    beginner: beginner.filter(({ word }) => isKept(word)),
    medium: medium.filter(isKept),
    expert: expert.filter(isKept),
  };
}
