import { yieldToPage } from './yield-to-page.js';
import { openPack, readInSlices } from './pack.js';

/** Words to be guessed, by difficulty. A beginner's clue is the word's topic. */
export interface AnswerPack {
  readonly beginner: readonly { readonly word: string; readonly clue?: string }[];
  readonly medium: readonly string[];
  readonly expert: readonly string[];
}

/** The pack's tags are `medium`, `expert`, and then the topics. */
export async function readAnswers(text: string): Promise<AnswerPack> {
  const pack = openPack(text);
  const pools = pack.tags.map((clue) => ({ clue, words: [] as string[] }));
  const readMore = readInSlices(pack, (codes, length, tag) => {
    let word = '';
    for (let place = 0; place < length; place++) word += String.fromCharCode(codes[place] ?? 0);
    pools[tag]?.words.push(word);
  });
  do await yieldToPage();
  while (readMore());
  await yieldToPage();
  const [medium, expert, ...topics] = pools;
  return {
    beginner: topics.flatMap(({ clue, words }) => words.map((word) => ({ word, clue }))),
    medium: medium?.words ?? [],
    expert: expert?.words ?? [],
  };
}
