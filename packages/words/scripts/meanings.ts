// Reads lists/meanings/. A line is `word|part of speech|meaning`, and then `|its forms` if it answers for others.
import { readdirSync } from 'node:fs';
import type { Definition } from '../src/definitions.js';
import { readLines } from './lists.js';

const PARTS_OF_SPEECH: readonly Definition['partOfSpeech'][] = [
  'noun',
  'verb',
  'adjective',
  'adverb',
  'pronoun',
  'preposition',
  'conjunction',
  'interjection',
];

/** The meaning of each form. */
export function readMeanings(): Map<string, Definition> {
  const meanings = new Map<string, Definition>();
  for (const file of readdirSync(new URL('../lists/meanings', import.meta.url))) {
    for (const line of readLines(`meanings/${file.replace('.txt', '')}`)) {
      const [word = '', part, meaning = '', forms = word] = line.split('|');
      const partOfSpeech = PARTS_OF_SPEECH.find((each) => each === part);
      if (!partOfSpeech || !meaning || /[`$\\]/.test(meaning))
        throw new Error(
          `lists/meanings/${file}: "${line}" is not a word, a part of speech and a plain meaning.`,
        );
      const definition = { word, partOfSpeech, meaning };
      for (const form of forms.split(' ')) {
        if (meanings.has(form)) throw new Error(`lists/meanings/${file}: "${form}" has two meanings.`);
        meanings.set(form, definition);
      }
    }
  }
  return meanings;
}
