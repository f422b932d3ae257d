// Reads Debian's scowl package.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = '/usr/share/dict/scowl';
const HIGHEST_LEVEL = 80;
const MAIN_SPELLINGS = ['english', 'american', 'british'];
const NEAR_VARIANTS = ['variant_1', 'british_variant_1', 'british_z'];

export interface Scowl {
  /** Every word's level, from 10 (the most familiar) to 80. A variant spelling is never under 50. */
  readonly levels: ReadonlyMap<string, number>;
  /** Words that are spelled the same in every country. */
  readonly universal: ReadonlySet<string>;
}

export function readScowl(): Scowl {
  const levels = new Map<string, number>();
  const universal = new Set<string>();
  for (const file of readdirSync(FOLDER).sort()) {
    const [, spelling = '', size] = /^(.+)-words\.(\d+)$/.exec(file) ?? [];
    if (!(Number(size) <= HIGHEST_LEVEL)) continue;
    const floor = MAIN_SPELLINGS.includes(spelling) ? 0 : NEAR_VARIANTS.includes(spelling) ? 50 : 60;
    const level = Math.max(floor, Number(size));
    const text = readFileSync(`${FOLDER}/${file}`, 'utf8').normalize('NFD').replace(/\p{M}/gu, '');
    for (const word of text.match(/^[a-z]+$/gm) ?? []) {
      levels.set(word, Math.min(level, levels.get(word) ?? level));
      if (spelling === 'english') universal.add(word);
    }
  }
  return { levels, universal };
}
