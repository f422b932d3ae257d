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

function starredAmong(tries: readonly ClubTry[]): ClubTry[] {
  const puzzleOf = ({ date, game }: ClubTry): string => `${date} ${game}`;
  return [...new Set(tries.map(puzzleOf))].flatMap((puzzle) => {
    const field = tries.filter((each) => puzzleOf(each) === puzzle);
    const best = Math.max(...field.map(({ score }) => score ?? 0));
    return field.length > 1 && best > 0 ? field.filter(({ score }) => score === best) : [];
  });
}

/** The week's table, from the top. Scores of different games cannot be added, so it counts stars. A hidden try earns none yet. */
export function standingsOf({ members, tries }: ClubState): Standing[] {
  const starred = starredAmong(tries);
  const countOf = (id: string, among: readonly ClubTry[]): number =>
    among.filter(({ member }) => member === id).length;
  return members
    .map(({ id, name }) => ({ id, name, stars: countOf(id, starred), played: countOf(id, tries) }))
    .sort((a, b) => b.stars - a.stars || b.played - a.played);
}
