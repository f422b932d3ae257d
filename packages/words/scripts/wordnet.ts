// Reads Debian's wordnet-base package. The file formats are in its wndb(5) manual page.
import { readFileSync } from 'node:fs';
import type { Definition } from '../src/definitions.js';

type Part = Definition['partOfSpeech'];

export interface Sense {
  readonly base: string;
  readonly part: Part;
  /** WordNet's sense number, from 1. */
  readonly number: number;
  readonly gloss: string;
  /** How often WordNet's tagged texts use this sense. */
  readonly uses: number;
  /** The lexicographer file, such as 5 for animals and 18 for people. */
  readonly field: number;
  readonly offensive: boolean;
}

export interface WordNet {
  /** The word's own senses, names left out. */
  sensesOf(word: string, part?: Part): Sense[];
  /** What the word may be an inflection of. */
  basesOf(word: string): { base: string; part: Part }[];
}

const FILES: Record<Part, string> = { noun: 'noun', verb: 'verb', adjective: 'adj', adverb: 'adv' };
const PARTS = Object.keys(FILES) as Part[];
const PART_OF_SENSE_KEY = ['', 'noun', 'verb', 'adjective', 'adverb', 'adjective'];
const ENDINGS: Record<Part, string[]> = {
  noun: ['s>', 'ses>s', 'xes>x', 'zes>z', 'ches>ch', 'shes>sh', 'men>man', 'ies>y'],
  verb: ['s>', 'ies>y', 'es>', 'ed>e', 'ed>', 'ing>e', 'ing>'],
  adjective: ['er>e', 'est>e', 'er>', 'est>'],
  adverb: [],
};

function rows(file: string): string[][] {
  const lines = readFileSync(`/usr/share/wordnet/${file}`, 'latin1').split('\n');
  return lines.filter((line) => /^\S/.test(line)).map((line) => line.trim().split(' '));
}

function readSenses(): Map<string, Sense[]> {
  const uses = new Map<string, number>();
  for (const [key = '', number, count] of rows('cntlist.rev')) {
    const [lemma, kind = ''] = key.split('%');
    uses.set(`${lemma} ${PART_OF_SENSE_KEY[parseInt(kind)]} ${number}`, Number(count));
  }
  const insulting = rows('data.noun')
    .filter((row) =>
      row.slice(4, 12).some((name) => ['ethnic_slur', 'obscenity', 'disparagement'].includes(name)),
    )
    .map(([offset]) => `;u ${offset} n`);

  const senses = new Map<string, Sense[]>();
  for (const part of PARTS) {
    const synsets = new Map(rows(`data.${FILES[part]}`).map((row) => [row[0], row.join(' ')]));
    for (const [base = '', , count, ...rest] of rows(`index.${FILES[part]}`)) {
      const found = rest.slice(-Number(count)).flatMap((offset, index): Sense[] => {
        const [head = '', gloss = ''] = synsets.get(offset)?.split(' | ') ?? [];
        if (!head.split(/[ (]/).slice(4).includes(base) || head.includes(' @i ')) return [];
        const number = index + 1;
        const offensive = insulting.some((pointer) => head.includes(pointer));
        const field = Number(head.split(' ')[1]);
        return [
          { base, part, number, gloss, offensive, field, uses: uses.get(`${base} ${part} ${number}`) ?? 0 },
        ];
      });
      senses.set(base, [...(senses.get(base) ?? []), ...found]);
    }
  }
  return senses;
}

export function readWordNet(): WordNet {
  const senses = readSenses();
  const irregular = new Map(
    PARTS.flatMap((part) => rows(`${FILES[part]}.exc`).map(([form, ...bases]) => [`${form} ${part}`, bases])),
  );
  const sensesOf = (word: string, part?: Part): Sense[] =>
    (senses.get(word) ?? []).filter((sense) => !part || sense.part === part);

  function regularBases(word: string, part: Part): string[] {
    return ENDINGS[part].flatMap((rule) => {
      const [ending = '', replacement = ''] = rule.split('>');
      return word.endsWith(ending) && !word.endsWith('ss') ? word.slice(0, -ending.length) + replacement : [];
    });
  }

  return {
    sensesOf,
    basesOf: (word) =>
      PARTS.flatMap((part) =>
        (irregular.get(`${word} ${part}`) ?? regularBases(word, part))
          .filter((base) => base !== word && base.length > 1 && sensesOf(base, part).length > 0)
          .slice(0, 1)
          .map((base) => ({ base, part })),
      ),
  };
}
