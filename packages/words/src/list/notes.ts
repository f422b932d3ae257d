import type { ListDetail } from './model/wording.js';

const MOST_ALIKE = 5;

/** The notes in order. Of a kind that comes too often to read, the first stands for all. */
export function gatherNotes(notes: readonly ListDetail[]): ListDetail[] {
  const kinds = new Map<string, { first: ListDetail; count: number }>();
  for (const note of notes) {
    const { first = note, count = 0 } = kinds.get(note.code) ?? {};
    kinds.set(note.code, { first, count: count + 1 });
  }
  return notes.flatMap((note) => {
    const { first, count = 0 } = kinds.get(note.code) ?? {};
    if (count <= MOST_ALIKE) return note;
    return note === first ? { ...note, others: count - 1 } : [];
  });
}
