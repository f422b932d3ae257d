// What a teacher should know about a list before pupils are marked on it.
import { languageOfEdition } from '@orbit-arcade/game-kit';
import {
  acceptedAnswers,
  hasUsableClue,
  type OwnWord,
  type SpacemanOptions,
} from '@orbit-arcade/spaceman-core';
import { loadHomophones } from '@orbit-arcade/words';
import { spacemanText } from './messages/index.js';

const MOST_NAMED = 10;
/** Its first letter is a capital whatever its first word is. */
const SENTENCE = / .*[.?!]$|[?!]$/;

function naming(sentence: (values: { words: string }) => string, names: readonly string[]): string[] {
  const more = names.length > MOST_NAMED ? ` (+${names.length - MOST_NAMED})` : '';
  return names.length > 0 ? [sentence({ words: names.slice(0, MOST_NAMED).join(', ') + more })] : [];
}

function wordsWith(pattern: RegExp, words: readonly OwnWord[]): string[] {
  return words.map(({ word }) => word.trim()).filter((word) => pattern.test(word) && !SENTENCE.test(word));
}

/** A list that has "Monday" beside "because" means its capitals. One that has œ is French, and so takes oe for it. */
export function suggestOptions({ words = [] }: Partial<SpacemanOptions>): Partial<SpacemanOptions> {
  const mixesCapitals = wordsWith(/\p{Lu}/u, words).length > 0 && wordsWith(/^\p{Ll}/u, words).length > 0;
  return {
    ...(mixesCapitals && { capitals: 'count' }),
    ...(words.some(({ word }) => /œ/i.test(word)) && { language: 'fr' }),
  };
}

function adviseOnClues(words: readonly OwnWord[]): string[] {
  const unclued = words.filter((entry) => !hasUsableClue(entry)).map(({ word }) => word);
  const shared = words.flatMap((entry) => {
    const answers = acceptedAnswers(entry, { cue: 'clue', words });
    return answers.length > acceptedAnswers(entry, {}).length ? answers.sort().join(' / ') : [];
  });
  return [
    ...naming(spacemanText.withoutClues, unclued),
    ...naming(spacemanText.sameClue, [...new Set(shared)]),
  ];
}

async function adviseOnSounds(words: readonly OwnWord[], language: string | undefined): Promise<string[]> {
  const homophones = await loadHomophones(language ?? 'en');
  const unclear = words.flatMap((entry) => {
    const others = homophones?.get(entry.word.toLowerCase())?.filter((other) => !entry.also?.includes(other));
    return others?.length && !hasUsableClue(entry) ? `${entry.word} (${others.join(', ')})` : [];
  });
  return [...(language ? [] : [spacemanText.spokenInEnglish]), ...naming(spacemanText.soundAlike, unclear)];
}

export async function adviseOnSpelling(fixed: Partial<SpacemanOptions>, edition: string): Promise<string> {
  const { cue, capitals, words, language } = fixed;
  if (!words)
    return cue === 'clue' && languageOfEdition(edition) !== 'en'
      ? spacemanText.noMeanings
      : spacemanText.builtInWords;
  return [
    ...(capitals === 'count' ? naming(spacemanText.capitalsCount, wordsWith(/\p{Lu}/u, words)) : []),
    ...(cue === 'clue' ? adviseOnClues(words) : []),
    ...(cue === 'listen' ? await adviseOnSounds(words, language) : []),
  ].join('\n');
}
