import { languageOfEdition } from '@orbit-arcade/game-kit';
import { loadAnswers, WORD_EDITIONS } from '@orbit-arcade/words';
import { Problem } from '../../lib/errors.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';
import { text } from '../../texts/index.js';

/** Spaceman's beginner words, by topic, in the language of words that the player has chosen. */
export async function readyMadeLists(): Promise<Map<string, string[]>> {
  const edition = WORD_EDITIONS.findLast((name) => languageOfEdition(name) === wordsLanguage);
  const { beginner } = await loadAnswers({ edition }).catch((cause: unknown) => {
    throw new Problem(text.problems.wordsNotLoaded, { mayPass: true, cause });
  });
  const topics = new Map<string, string[]>();
  for (const { word, clue } of beginner) if (clue) topics.set(clue, [...(topics.get(clue) ?? []), word]);
  return topics;
}
