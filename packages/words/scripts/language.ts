// Reads a language other than English: a package beside this one, with a language.json, lists, and its sources.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { HunspellReader } from 'hunspell-reader';
import { plainLetters } from '../src/alphabet.js';
import { ENGLISH, readList, readTopics } from './lists.js';
import type { Habits } from './player.js';
import type { Tier } from './tiers.js';

/** Words are shown only down to these ranks in subtitles. Every word above them has been read. */
const LAST_COMMON_RANK = 30_000;
const LAST_ANSWER_RANK = 20_000;

export interface Language extends Habits {
  readonly code: string;
  readonly root: URL;
  readonly alphabet: string;
  /** The npm package of a Hunspell dictionary, and the name of its licence in Debian's common-licenses. */
  readonly dictionary: string;
  readonly licence: string;
  /** The npm package with the words of subtitles, from the most frequent. */
  readonly frequencies: string;
  /** A plain list of more words to accept. */
  readonly debianList?: { readonly package: string; readonly file: string };
}

export interface Vocabulary {
  /** By each word's plain letters, as are `answers`. */
  readonly tiers: ReadonlyMap<string, Tier>;
  /** The words that may be answers, with their accents. */
  readonly answers: ReadonlyMap<string, string>;
  /** The usual spelling of each word that tiles spell otherwise. */
  readonly accented: readonly string[];
}

export function findLanguages(): Language[] {
  return readdirSync(new URL('../', ENGLISH))
    .filter((name) => name.startsWith('words-'))
    .sort()
    .map((name) => {
      const root = new URL(`../${name}/`, ENGLISH);
      const settings = JSON.parse(readFileSync(new URL('language.json', root), 'utf8')) as Language;
      return { ...settings, code: name.replace('words-', ''), root };
    });
}

async function readSources({ root, dictionary, frequencies, debianList }: Language): Promise<{
  forms: Set<string>;
  headwords: Set<string>;
  others: string[];
  byFrequency: string[];
}> {
  if (debianList && !existsSync(debianList.file))
    throw new Error(`Generating the packs needs Debian's package: apt-get install ${debianList.package}`);
  const fileOf = (ending: string): string =>
    fileURLToPath(new URL(`node_modules/${dictionary}/index.${ending}`, root));
  const reader = await HunspellReader.createFromFiles(fileOf('aff'), fileOf('dic'));
  const forms = new Set<string>();
  for (const form of reader.iterateWords()) if (/^\p{Ll}{3,10}$/u.test(form)) forms.add(form);

  const { dictionary: lists } = createRequire(root)(frequencies) as { dictionary: Record<string, string[]> };
  // The package's other lists carry no licence.
  const [, byFrequency = []] = Object.entries(lists).find(([name]) => name.startsWith('commonWords')) ?? [];
  const others = debianList ? (readFileSync(debianList.file, 'utf8').match(/^\p{Ll}+$/gmu) ?? []) : [];
  return { forms, headwords: new Set(reader.iterateRootWords()), others, byFrequency };
}

export async function readVocabulary(language: Language): Promise<Vocabulary> {
  const { root, alphabet } = language;
  const { forms, headwords, others, byFrequency } = await readSources(language);
  const plain = (word: string): string => plainLetters(word, alphabet);
  const listed = (...names: string[]): Set<string> =>
    new Set(names.flatMap((name) => [...readList(name, root)]).map(plain));
  const slurs = listed('slurs');
  const unsuitable = listed('unsuitable', 'rude');
  const unfamiliar = listed('unfamiliar');
  const topical = new Set(Object.values(readTopics(root)).flat().map(plain));

  const ranks = new Map<string, number>();
  for (const [rank, word] of byFrequency.slice(0, LAST_COMMON_RANK).entries())
    if (forms.has(word) && !ranks.has(plain(word))) ranks.set(plain(word), rank);

  function tierOf(word: string): Tier {
    if (slurs.has(word)) return 'blocked';
    if (unsuitable.has(word)) return word.length < 4 ? 'blocked' : 'unsuitable';
    const rank = (unfamiliar.has(word) ? undefined : ranks.get(word)) ?? Infinity;
    if (rank < 2500) return 'everyday';
    if (rank < 8000 || topical.has(word)) return 'frequent';
    if (rank === Infinity) return 'rare';
    return rank < LAST_ANSWER_RANK ? 'known' : 'common';
  }

  const neverDealt = [...slurs, ...[...unsuitable].filter((word) => word.length < 4)];
  const words = [...[...forms, ...others].map(plain), ...listed('supplement'), ...neverDealt];
  const isSpellable = new RegExp(`^[${alphabet}]+$`);
  const tiers = new Map(
    words
      .filter((word) => isSpellable.test(word))
      .sort()
      .map((word) => [word, tierOf(word)]),
  );

  const notAnswers = readList('not-answers', root);
  const answers = byFrequency
    .slice(0, LAST_ANSWER_RANK)
    .filter((word) => headwords.has(word) && forms.has(word) && !notAnswers.has(word))
    // A blank holds one letter, so a word with œ cannot be spelled both ways at once.
    .filter((word) => plain(word).length === word.length)
    .filter((word) => ['everyday', 'frequent', 'known'].includes(tiers.get(plain(word)) ?? ''));
  // Of two words with the same plain letters, the more frequent comes last, and stays.
  const spellings = [
    ...byFrequency.filter((word) => forms.has(word)),
    ...forms,
    ...others,
    ...readList('supplement', root),
  ];
  return {
    tiers,
    answers: new Map(answers.reverse().map((word) => [plain(word), word])),
    accented: usualSpellings(spellings, plain).filter(
      (word) => word !== plain(word) && tiers.has(plain(word)),
    ),
  };
}

/** Of the words that have the same plain letters, as cote, côte and côté do, the first. */
function usualSpellings(words: readonly string[], plain: (word: string) => string): string[] {
  return [...new Map(words.toReversed().map((word) => [plain(word), word])).values()];
}
