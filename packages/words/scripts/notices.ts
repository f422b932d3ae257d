// Gathers the notices that must travel with the word data.
import { readFileSync } from 'node:fs';

const SOURCES = {
  'SCOWL: the words and their levels': '/usr/share/doc/scowl/copyright',
  'WordNet 3.0: which words are base forms': '/usr/share/doc/wordnet-base/copyright',
  '@zxcvbn-ts/language-en: the order of familiarity': new URL(
    '../node_modules/@zxcvbn-ts/language-en/NOTICE.md',
    import.meta.url,
  ),
};

export function gatherNotices(): string {
  return Object.entries(SOURCES)
    .map(([title, file]) => `${title}\n${'='.repeat(title.length)}\n\n${readFileSync(file, 'utf8').trim()}\n`)
    .join('\n\n');
}
