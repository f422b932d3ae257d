// Reads the editable files in lists/.
import { readFileSync } from 'node:fs';

export function readLines(name: string): string[] {
  return readFileSync(new URL(`../lists/${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean);
}

function wordsOf(line: string, name: string): string[] {
  const words = line.split(/\s+/);
  const odd = words.find((word) => /[^a-z]/.test(word));
  if (odd) throw new Error(`lists/${name}.txt: "${odd}" has something other than the letters a to z.`);
  return words;
}

export function readList(name: string): Set<string> {
  return new Set(readLines(name).flatMap((line) => wordsOf(line, name)));
}

export function readTopics(): Record<string, string[]> {
  const topics: Record<string, string[]> = {};
  let words: string[] = [];
  for (const line of readLines('topics')) {
    if (line.startsWith('[')) words = topics[line.slice(1, -1)] = [];
    else words.push(...wordsOf(line, 'topics'));
  }
  return topics;
}
