import { loadAnswers } from '@orbit-arcade/words';
import { Problem } from '../problem.js';
import { text } from '../texts/index.js';

/** Spaceman's beginner words, by topic. */
export async function readyMadeLists(): Promise<Map<string, string[]>> {
  const { beginner } = await loadAnswers().catch((cause: unknown) => {
    throw new Problem(text.problems.wordsNotLoaded, { mayPass: true, cause });
  });
  const topics = new Map<string, string[]>();
  for (const { word, clue } of beginner) if (clue) topics.set(clue, [...(topics.get(clue) ?? []), word]);
  return topics;
}
