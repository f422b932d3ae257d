// A pack is sorted words, each with a tag, in three or four lines of text:
//   orbit-words 1 <count> <checksum of the other lines>
//   <tag names, separated by tabs>
//   <entries>
//   <the alphabet, which English leaves out>
// An entry is the letters that it adds to the previous word; then a capital (A for the first tag) if its tag
// differs from the previous word's; then a mark that counts the letters to drop before the next entry.

const FORMAT = '1';
const LETTER_A = 97;
const TAG_A = 65;
/** Marks run from `0` (drop none) to `:` (drop ten). */
const MARK_0 = 48;
const SLICE = 8000;

export interface Pack {
  readonly count: number;
  readonly checksum: string;
  readonly tags: readonly string[];
  readonly entries: string;
  readonly alphabet: string | undefined;
}

export function checksumOf(text: string): string {
  let low = 0x811c9dc5;
  let high = 0;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = (Math.imul(high, 31) + (low >>> 8)) | 0;
  }
  return (high >>> 0).toString(36) + (low >>> 0).toString(36);
}

/** Packs words of up to ten small letters, under up to 26 tags. */
export function writePack(
  wordsByTag: Readonly<Record<string, readonly string[]>>,
  alphabet?: string,
): string {
  const rows = Object.values(wordsByTag)
    .flatMap((words, tag) => words.map((word) => ({ word, tag })))
    .sort((a, b) => (a.word === b.word ? a.tag - b.tag : a.word < b.word ? -1 : 1));

  let body = `${Object.keys(wordsByTag).join('\t')}\n`;
  let shared = 0;
  rows.forEach(({ word, tag }, index) => {
    body += word.slice(shared);
    if (tag !== rows[index - 1]?.tag) body += String.fromCharCode(TAG_A + tag);
    const next = rows[index + 1]?.word ?? '';
    for (shared = 0; shared < word.length && word[shared] === next[shared];) shared++;
    body += String.fromCharCode(MARK_0 + word.length - shared);
  });
  if (alphabet) body += `\n${alphabet}`;
  return `orbit-words ${FORMAT} ${rows.length} ${checksumOf(body)}\n${body}`;
}

/** Checks that a pack is whole. */
export function openPack(text: string): Pack {
  const [header = '', tags = '', entries = '', alphabet] = text.split('\n');
  const [magic, format, count, checksum] = header.split(' ');
  if (magic !== 'orbit-words' || format !== FORMAT)
    throw new Error(`This is not a word pack of format ${FORMAT}.`);
  if (checksum !== checksumOf(text.slice(header.length + 1)) || !(Number(count) <= entries.length)) {
    throw new Error('The word pack is damaged or cut off.');
  }
  return { count: Number(count), checksum, tags: tags.split('\t'), entries, alphabet };
}

type Visit = (codes: Uint16Array, length: number, tag: number) => void;

/**
 * Visits each word as character codes in one reused buffer, so that reading makes no strings.
 * Each call of the result reads one more slice, and says whether any is left.
 */
export function readInSlices(pack: Pack, visit: Visit): () => boolean {
  const { entries } = pack;
  const codes = new Uint16Array(10);
  let place = { index: 0, length: 0, tag: 0, count: 0 };
  return () => {
    let { index, length, tag, count } = place;
    for (const end = Math.min(entries.length, index + SLICE); index < end; index++) {
      const code = entries.charCodeAt(index);
      if (code >= LETTER_A) codes[length++] = code;
      else if (code >= TAG_A) tag = code - TAG_A;
      else {
        visit(codes, length, tag);
        length -= code - MARK_0;
        count++;
      }
    }
    place = { index, length, tag, count };
    if (index < entries.length) return true;
    if (count !== pack.count) throw new Error('The word pack is damaged: its count of words is wrong.');
    return false;
  };
}
