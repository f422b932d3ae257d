// What a player's devices tell each other. The server keeps an entry as it is, and checks only those that a club may show.
import * as v from 'valibot';

const LONGEST_RECORDING = 200_000;

const Word = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,100}$/, 'Invalid format: expected letters, digits, - and _'),
);
const Amount = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8e15));

const GameEntry = v.strictObject({
  type: v.literal('game'),
  id: Word,
  game: Word,
  mode: Word,
  score: Amount,
  at: Amount,
  kind: Word,
  /** Which of a family's children played it. It is an id, and no name. */
  profile: v.optional(Word),
  /** As JSON. */
  recording: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_RECORDING))),
});

const DailyEntry = v.strictObject({
  type: v.literal('daily'),
  /** The game, and then its language unless that is English, as in `spaceman-es`. */
  game: Word,
  date: v.pipe(v.string(), v.isoDate()),
  result: v.union([Amount, v.picklist(['started', 'quit'])]),
  at: Amount,
});

export const HistoryEntry = v.variant('type', [GameEntry, DailyEntry]);
export type HistoryEntry = v.InferOutput<typeof HistoryEntry>;

export function nameOfEntry(entry: HistoryEntry): string {
  return entry.type === 'game'
    ? `game/${entry.id}`
    : `daily/${entry.game}/${entry.date}/${entry.result}/${entry.at}`;
}
