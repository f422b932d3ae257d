import type { ApiAnswer } from '../../services/api/routes.js';

export type ClubState = ApiAnswer<'GET /clubs/{club}'>;
type ClubTry = ClubState['tries'][number];

export interface Standing {
  readonly name: string;
  readonly id: string;
  /** The puzzles in which nobody did better, and that someone else played too. */
  readonly stars: number;
  readonly played: number;
}

function isBest({ date, game, score }: ClubTry, tries: readonly ClubTry[]): boolean {
  const field = tries.filter((each) => each.date === date && each.game === game);
  return !!score && field.length > 1 && field.every((each) => (each.score ?? 0) <= score);
}

/** The week's table, from the top. Scores of different games cannot be added, so it counts stars. A hidden try earns none yet. */
export function standingsOf({ members, tries }: ClubState): Standing[] {
  return members
    .map(({ id, name }) => {
      const own = tries.filter(({ member }) => member === id);
      return { id, name, stars: own.filter((each) => isBest(each, tries)).length, played: own.length };
    })
    .sort((a, b) => b.stars - a.stars || b.played - a.played);
}
