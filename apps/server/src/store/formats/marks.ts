// How each word of a room's game went. It is kept beside the recording, so that a report need not replay a whole class.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { WordMark } from '@orbit-arcade/game-kit';

/** By word. If a game deals a word twice, the first time is the one that tells. */
export type Marks = ReadonlyMap<string, WordMark>;

/** The marks of a room's own list are kept in its order, without its words. Built-in words come with theirs. */
type Packed = { readonly listed: (WordMark | null)[] } | { readonly named: [string, WordMark][] };

export function packMarks(marks: Marks, list: readonly string[]): string {
  const packed: Packed =
    list.length > 0 ? { listed: list.map((word) => marks.get(word) ?? null) } : { named: [...marks] };
  return deflateRawSync(JSON.stringify(packed)).toString('base64');
}

export function unpackMarks(stored: string, list: readonly string[]): Marks {
  const packed = JSON.parse(inflateRawSync(Buffer.from(stored, 'base64')).toString()) as Packed;
  if ('named' in packed) return new Map(packed.named);
  const marks = new Map<string, WordMark>();
  list.forEach((word, place) => {
    const mark = packed.listed[place];
    if (mark) marks.set(word, mark);
  });
  return marks;
}
