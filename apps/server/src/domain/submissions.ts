// What a public result and a pupil's game have in common as they arrive.
import * as v from 'valibot';
import { ApiError } from './errors.js';

/** What a game's row, indexes and places on boards take, beside its recording. */
export const BYTES_A_ROW = 1000;
export const MEGABYTE = 1_000_000;

export interface Submission {
  /** It has not been checked. */
  readonly recording: unknown;
  /** How many milliseconds ago it was played. */
  readonly age: number;
}

export const AcceptedResult = v.object({
  score: v.number(),
  mode: v.string(),
  rank: v.nullable(v.number()),
  replay: v.string(),
});
export type AcceptedResult = v.InferOutput<typeof AcceptedResult>;

/** When a game was played, as far as its sender may be believed. */
export function timeOfPlay(now: number, age: number, notBefore: number): number {
  return Math.min(now, Math.max(notBefore, Math.round(now - age)));
}

export function outOfSpace(reason: 'player-full' | 'room-full', whose: string, megabytes: number): ApiError {
  return new ApiError(reason, `${whose} have reached their limit of ${megabytes} MB.`);
}

export function notOver(): ApiError {
  return new ApiError('unfinished', 'The recorded game is not over.');
}
