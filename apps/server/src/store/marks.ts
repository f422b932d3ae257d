// How each word of a room's game went. It is kept beside the recording, so that a report need not replay a whole class.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

export const GRADES = ['known', 'nearly', 'missed', 'out-of-time', 'unfinished'] as const;

export interface Mark {
  readonly word: string;
  /** `nearly` was spelled after a wrong attempt or a hint. `unfinished` has had one, and is not decided. */
  readonly grade: (typeof GRADES)[number];
  readonly hints: number;
  /** What was written, in order. Guessing letters writes nothing. */
  readonly wrote: readonly string[];
}

/** A word of the room's own list is given by its place there. */
type Packed = readonly [word: number | string, grade: Mark['grade'], hints: number, ...wrote: string[]];

export function packMarks(marks: readonly Mark[], list: readonly string[]): string {
  const places = new Map(list.map((word, place) => [word, place]));
  const packed = marks.map(({ word, grade, hints, wrote }): Packed => [
    places.get(word) ?? word,
    grade,
    hints,
    ...wrote,
  ]);
  return deflateRawSync(JSON.stringify(packed)).toString('base64');
}

export function unpackMarks(stored: string, list: readonly string[]): Mark[] {
  const packed = JSON.parse(inflateRawSync(Buffer.from(stored, 'base64')).toString()) as Packed[];
  return packed.map(([word, grade, hints, ...wrote]) => ({
    word: typeof word === 'number' ? (list[word] ?? '') : word,
    grade,
    hints,
    wrote,
  }));
}
