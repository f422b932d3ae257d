// The shapes of a game and of a first try that come from elsewhere: from an export, or from another device.
import { parseRecording, type Recording } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { isDate } from '../../lib/dates.js';

/** A recording nests five deep. Far past that, a browser cannot store it. */
const DEEPEST = 20;

export const Name = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));
export const Score = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(Score, v.maxValue(8e15));

export function isShallow(value: unknown, levels = DEEPEST): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((part) => isShallow(part, levels - 1));
}

export const CarriedGame = v.object({
  id: Name,
  game: Name,
  mode: Name,
  score: Score,
  at: Time,
  kind: Name,
  profile: v.optional(Name),
  recording: v.optional(v.custom<Recording>((input) => parseRecording(input).ok && isShallow(input))),
});

export const CarriedDaily = v.object({
  game: Name,
  date: v.pipe(v.string(), v.check(isDate)),
  result: v.union([Score, v.picklist(['started', 'quit'])]),
  at: v.optional(Time),
});
