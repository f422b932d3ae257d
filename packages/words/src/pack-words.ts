import { openPack, readInSlices } from './pack.js';
import { yieldToPage } from './yield-to-page.js';

/** A pack's words under each of its tags, in order. It lets a page respond between slices. */
export async function readPackWords(text: string): Promise<{ tag: string; words: string[] }[]> {
  const pack = openPack(text);
  const lists = pack.tags.map((tag) => ({ tag, words: [] as string[] }));
  const readMore = readInSlices(pack, (codes, length, tag) => {
    let word = '';
    for (let place = 0; place < length; place++) word += String.fromCharCode(codes[place] ?? 0);
    lists[tag]?.words.push(word);
  });
  do await yieldToPage();
  while (readMore());
  await yieldToPage();
  return lists;
}

/** All of a pack's words. */
export async function readWords(text: string): Promise<string[]> {
  return (await readPackWords(text)).flatMap(({ words }) => words);
}
