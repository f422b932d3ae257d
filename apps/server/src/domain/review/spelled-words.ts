// Every word that a pupil has spelled, in any room, with each try at it. A page works out from these which are due,
// since only it knows when the pupil's days begin.
import { languageOfEdition } from '@orbit-arcade/game-kit';
import type { SpacemanOptions } from '@orbit-arcade/spaceman-core';
import { collectWords, type SpellingGame } from '@orbit-arcade/spaceman-core/review';
import * as v from 'valibot';
import { forEachInSlices } from '../../lib/time-slices.js';
import { unpackMarks } from '../../store/formats/marks.js';
import { eachGame } from '../../store/games.js';
import { readReviews } from '../../store/reviews.js';
import type { Queries } from '../../store/tables.js';
import { isTest } from '../engines.js';
import { markersFor } from '../marking.js';

export const SpelledWords = v.object({
  words: v.array(
    v.object({
      word: v.string(),
      also: v.array(v.string()),
      clue: v.optional(v.string()),
      language: v.string(),
      clueLanguage: v.optional(v.string()),
      cue: v.optional(v.picklist(['look', 'listen', 'clue'])),
      capitals: v.optional(v.picklist(['ignore', 'count'])),
      isBuiltIn: v.optional(v.boolean()),
      tries: v.array(v.tuple([v.number(), v.picklist(['correct', 'wrong', 'neutral'])])),
    }),
  ),
});

/** The language of a game's words, be they listed or built in. */
export function wordsLanguageOf(options: Partial<SpacemanOptions>, edition: string): string {
  return (options.words && options.language) ?? languageOfEdition(edition);
}

/** With `sentBy`, only that key's games are read. A test is left out until a sitting is finished, since its verdicts are not yet told. */
export async function readSpelledWords(
  queries: Queries,
  pupil: string,
  sentBy?: string,
): Promise<v.InferOutput<typeof SpelledWords>['words']> {
  const markerFor = markersFor(queries);
  const games: SpellingGame[] = [];
  const finishedIn = new Set<string>();
  for await (const game of eachGame(queries, { of: ['pupil_id', pupil], sentBy, withUncounted: true })) {
    const marker = await markerFor(game.room_id);
    if (!marker?.testsSpelling) continue;
    const { room, options } = marker;
    // The latest come first.
    if (game.score !== null) finishedIn.add(room.id);
    if (!finishedIn.has(room.id) && isTest(room.game, options)) continue;
    const language = wordsLanguageOf(options, room.edition);
    games.push({ at: game.began_at, options, language, marks: marker.marksOf(game) });
  }
  await forEachInSlices(await readReviews(queries, pupil, { sentBy }), ({ played_at: at, language, marks }) =>
    games.push({ at, options: { task: 'spell' }, language, marks: unpackMarks(marks, []), isReview: true }),
  );
  return collectWords(games).map(({ also = [], tries, ...word }) => ({
    ...word,
    also: [...also],
    tries: tries.map(([at, verdict]) => [at, verdict]),
  }));
}
