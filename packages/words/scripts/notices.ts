// Gathers the notices that must travel with the word data.
import { readFileSync } from 'node:fs';

const ENGLISH_SOURCES = {
  'SCOWL: the words and their levels': '/usr/share/doc/scowl/copyright',
  'WordNet 3.0: which words are base forms': '/usr/share/doc/wordnet-base/copyright',
  '@zxcvbn-ts/language-en: the order of familiarity': new URL(
    '../node_modules/@zxcvbn-ts/language-en/NOTICE.md',
    import.meta.url,
  ),
};

export function gatherNotices(sources: Readonly<Record<string, string | URL>> = ENGLISH_SOURCES): string {
  return Object.entries(sources)
    .map(([title, file]) => `${title}\n${'='.repeat(title.length)}\n\n${readFileSync(file, 'utf8').trim()}\n`)
    .join('\n\n');
}
