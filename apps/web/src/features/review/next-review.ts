// The options of a person's next review on this device.
import { withImplied } from '@orbit-arcade/game-kit';
import { listVoices, rankVoices } from '@orbit-arcade/elements/voices';
import { hasUsableClue, type SpacemanOptions } from '@orbit-arcade/spaceman-core';
import { dealReview, type SpelledWord } from '@orbit-arcade/spaceman-core/review';
import { loadHomophones } from '@orbit-arcade/words';
import { loadEngine } from '../../games/contract/listing.js';
import { listingOf } from '../../games/listings.js';
import { AppError, describeEngineError } from '../../lib/errors.js';
import { hasEnded, LocalStore, readRecord, StoredRecording } from '../../services/storage/local-store.js';
import { dueToday } from './due.js';

/** A built-in word's clue is its meaning. Those are large, so they are fetched only for a word that came with one. */
async function withMeanings(words: readonly SpelledWord[]): Promise<readonly SpelledWord[]> {
  const needsMeaning = ({ isBuiltIn, cue, language, clue }: SpelledWord): boolean =>
    !!isBuiltIn && !!cue && !clue && language === 'en';
  if (!words.some(needsMeaning)) return words;
  const meanings = await (await import('@orbit-arcade/words/definitions')).loadMeanings();
  return words.map((word) => (needsMeaning(word) ? { ...word, clue: meanings.get(word.word) ?? '' } : word));
}

/**
 * A word that came by ear or by its clue comes back so. One that was looked at is recalled by ear too, which shows more,
 * unless the device cannot say it, or it sounds like another and has no sentence.
 */
async function cuesFor(
  words: readonly SpelledWord[],
): Promise<(word: SpelledWord) => 'look' | 'listen' | 'clue'> {
  const voices = await listVoices();
  const languages = [...new Set(words.map(({ language }) => language))];
  const spoken = languages.filter((language) => rankVoices(voices, language).length > 0);
  const homophones = new Map(
    await Promise.all(spoken.map(async (language) => [language, await loadHomophones(language)] as const)),
  );
  return (word) => {
    if (word.cue === 'listen' || (word.cue === 'clue' && hasUsableClue(word))) return word.cue;
    const isUnclear = homophones.get(word.language)?.has(word.word.toLowerCase()) && !hasUsableClue(word);
    return spoken.includes(word.language) && !isUnclear ? 'listen' : 'look';
  };
}

/** A review that has been begun is finished first. The save of one that has ended makes way. */
function unfinishedReview(store: LocalStore): object | undefined {
  for (const name of store.names('save/')) {
    if (!hasEnded(store, name)) return readRecord(name, StoredRecording, store)?.options;
    store.write(name, undefined);
  }
  return undefined;
}

/** `undefined` if nothing is due. */
export async function nextReview(
  words: readonly SpelledWord[],
  storageKey: string,
  isEarlyReader: boolean,
): Promise<Partial<SpacemanOptions> | undefined> {
  const unfinished = unfinishedReview(new LocalStore(storageKey));
  if (unfinished) return inOneForm(unfinished);
  const due = await withMeanings(dueToday(words));
  const options = due.length > 0 && dealReview(due, await cuesFor(due));
  return options ? inOneForm({ ...options, ...(isEarlyReader && { input: 'tiles' }) }) : undefined;
}

/** A save is named by its options, so those of a recording must come out as they did when it was dealt. */
async function inOneForm(options: object): Promise<Partial<SpacemanOptions>> {
  const listing = listingOf('spaceman');
  const parsed = (await loadEngine(listing)).parseOptions(options);
  if (!parsed.ok) throw new AppError(describeEngineError(parsed));
  return withImplied(listing.options, parsed.value);
}
