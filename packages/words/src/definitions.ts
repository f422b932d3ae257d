import pieces from '../data/definitions/index.js';
import { loadOnce } from './load-once.js';

/** A plain, one-line meaning. All are model-written. */
export interface Definition {
  /** The word that is defined: the base form of an inflection. */
  readonly word: string;
  readonly partOfSpeech:
    'noun' | 'verb' | 'adjective' | 'adverb' | 'pronoun' | 'preposition' | 'conjunction' | 'interjection';
  readonly meaning: string;
}

/** A line is a base word, its part of speech, its meaning, and the forms that it answers for. */
function readPiece(text: string): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const line of text.split('\n')) {
    const [word = '', partOfSpeech, meaning = '', forms = ''] = line.split('|');
    const definition = { word, partOfSpeech: partOfSpeech as Definition['partOfSpeech'], meaning };
    for (const form of forms.split(' ')) definitions.set(form.replace('~', word), definition);
  }
  return definitions;
}

const loaders = pieces.map(([first, importPiece]) => ({ first, load: loadOnce(importPiece, readPiece) }));

/** The everyday meaning of a word that the games can show, or `null`. It loads only the piece that it needs. */
export async function define(word: string): Promise<Definition | null> {
  const wanted = word.toLowerCase();
  const piece = await loaders.findLast(({ first }) => first <= wanted)?.load();
  return piece?.get(wanted) ?? null;
}

let meanings: ReadonlyMap<string, string> | undefined;

/** The meaning of every word that the games can show, by the word. It loads all the pieces, about 350 kB. */
export async function loadMeanings(): Promise<ReadonlyMap<string, string>> {
  const all = await Promise.all(loaders.map(({ load }) => load()));
  return (meanings ??= new Map(
    all.flatMap((piece) => Array.from(piece, ([word, { meaning }]) => [word, meaning] as const)),
  ));
}
