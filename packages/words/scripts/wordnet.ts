// Reads Debian's wordnet-base package. The file formats are in its wndb(5) manual page.
import { readFileSync } from 'node:fs';

type Part = 'noun' | 'verb' | 'adjective' | 'adverb';

export interface WordNet {
  /** Whether the word has a sense of its own, other than as a name. */
  has(word: string, part?: Part): boolean;
  /** What the word may be an inflection of. */
  basesOf(word: string): { base: string; part: Part }[];
}

const FILES: Record<Part, string> = { noun: 'noun', verb: 'verb', adjective: 'adj', adverb: 'adv' };
const PARTS = Object.keys(FILES) as Part[];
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

function readWords(part: Part): Set<string> {
  const heads = new Map(
    rows(`data.${FILES[part]}`).map((row) => [row[0], row.join(' ').split(' | ')[0] ?? '']),
  );
  const words = new Set<string>();
  for (const [word = '', , count, ...rest] of rows(`index.${FILES[part]}`)) {
    const senses = rest.slice(-Number(count)).map((offset) => heads.get(offset) ?? '');
    // A name has a capital in its sense, or is marked as an instance.
    if (senses.some((head) => head.split(/[ (]/).slice(4).includes(word) && !head.includes(' @i ')))
      words.add(word);
  }
  return words;
}

export function readWordNet(): WordNet {
  const words = new Map(PARTS.map((part) => [part, readWords(part)]));
  const irregular = new Map(
    PARTS.flatMap((part) => rows(`${FILES[part]}.exc`).map(([form, ...bases]) => [`${form} ${part}`, bases])),
  );
  const has = (word: string, part?: Part): boolean =>
    (part ? [part] : PARTS).some((each) => words.get(each)?.has(word));

  function regularBases(word: string, part: Part): string[] {
    return ENDINGS[part].flatMap((rule) => {
      const [ending = '', replacement = ''] = rule.split('>');
      return word.endsWith(ending) && !word.endsWith('ss') ? word.slice(0, -ending.length) + replacement : [];
    });
  }

  return {
    has,
    basesOf: (word) =>
      PARTS.flatMap((part) =>
        (irregular.get(`${word} ${part}`) ?? regularBases(word, part))
          .filter((base) => base !== word && base.length > 1 && has(base, part))
          .slice(0, 1)
          .map((base) => ({ base, part })),
      ),
  };
}
