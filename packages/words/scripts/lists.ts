// Reads the editable files in a package's lists/.
import { readFileSync } from 'node:fs';

export const ENGLISH = new URL('../', import.meta.url);

export function readLines(name: string, root = ENGLISH): string[] {
  return readFileSync(new URL(`lists/${name}.txt`, root), 'utf8')
    .normalize()
    .split('\n')
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean);
}

function wordsOf(line: string, name: string, root: URL): string[] {
  const words = line.split(/\s+/);
  const odd = words.find((word) => (root === ENGLISH ? /[^a-z]/ : /\P{Ll}/u).test(word));
  if (odd)
    throw new Error(`lists/${name}.txt: "${odd}" has something other than its language's small letters.`);
  return words;
}

export function readList(name: string, root = ENGLISH): Set<string> {
  return new Set(readLines(name, root).flatMap((line) => wordsOf(line, name, root)));
}

export function readTopics(root = ENGLISH): Record<string, string[]> {
  const topics: Record<string, string[]> = {};
  let words: string[] = [];
  for (const line of readLines('topics', root)) {
    if (line.startsWith('[')) words = topics[line.slice(1, -1)] = [];
    else words.push(...wordsOf(line, 'topics', root));
  }
  return topics;
}
