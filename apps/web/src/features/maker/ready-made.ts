import { languageOfEdition } from '@orbit-arcade/game-kit';
import { loadAnswers, WORD_EDITIONS } from '@orbit-arcade/words';
import { AppError } from '../../lib/errors.js';
import { errorsText } from '../../lib/messages/index.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';

/** Spaceman's beginner words, by topic, in the language of words that the player has chosen. */
export async function readyMadeLists(): Promise<Map<string, string[]>> {
  const edition = WORD_EDITIONS.findLast((name) => languageOfEdition(name) === wordsLanguage);
  const { beginner } = await loadAnswers({ edition }).catch((cause: unknown) => {
    throw new AppError(errorsText.wordsNotLoaded, { canRetry: true, cause });
  });
  const topics = new Map<string, string[]>();
  for (const { word, clue } of beginner) if (clue) topics.set(clue, [...(topics.get(clue) ?? []), word]);
  return topics;
}
