// What a member may see of the others' dailies.
import * as v from 'valibot';
import { dateAt, DAY, earliestDateAnywhere } from '../../lib/days.js';
import { readFirstTries } from '../../store/first-tries.js';
import { readHistoryRow } from '../../store/history.js';
import type { FirstTry } from '../../store/tables.js';
import { GAMES } from '../engines.js';
import { ApiError, notFound } from '../errors.js';
import type { Services } from '../services.js';
import type { Membership } from './clubs.js';

export const ClubTry = v.object({
  member: v.string(),
  date: v.string(),
  game: v.string(),
  /** Until the caller has played that puzzle, or its day has ended everywhere, they learn only that it was played. */
  isHidden: v.boolean(),
  /** `null` if it is hidden, or was given up. */
  score: v.nullable(v.number()),
});

type SeenTry = FirstTry & { readonly isHidden: boolean };

/** The members' first tries at the club's own puzzles, from one date to another. */
async function readTries(
  { database, now }: Services,
  { club, members, player }: Membership,
  from: string,
  until: string,
): Promise<SeenTry[]> {
  const all = await readFirstTries(
    database.queries,
    members.map(({ id }) => id),
    from,
    until,
  );
  const tries = all.filter(
    ({ game, language }) => language === (GAMES.get(game)?.hasWords ? club.language : 'en'),
  );
  const puzzleOf = ({ date, game }: FirstTry): string => `${date} ${game}`;
  const played = new Set(tries.filter(({ player_id }) => player_id === player).map(puzzleOf));
  const earliestToday = earliestDateAnywhere(now());
  return tries.map((each) => ({
    ...each,
    isHidden: each.date >= earliestToday && !played.has(puzzleOf(each)),
  }));
}

/** From the Monday of a date's week, up to that date. */
export async function readClubWeek(
  services: Services,
  membership: Membership,
  date: string,
): Promise<v.InferOutput<typeof ClubTry>[]> {
  const daysSinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  const tries = await readTries(services, membership, dateAt(Date.parse(date) - daysSinceMonday * DAY), date);
  return tries.map(({ player_id, date: day, game, isHidden, score }) => ({
    member: player_id,
    date: day,
    game,
    isHidden,
    score: isHidden ? null : score,
  }));
}

export async function readClubReplay(
  services: Services,
  membership: Membership,
  { member, game, date }: { readonly member: string; readonly game: string; readonly date: string },
): Promise<{ name: string; recording: unknown }> {
  const tries = await readTries(services, membership, date, date);
  const found = tries.find((each) => each.player_id === member && each.game === game && each.score !== null);
  if (found?.isHidden) throw new ApiError('play-first', 'Play this puzzle yourself first.');
  const row = found && (await readHistoryRow(services.database.queries, member, found.name));
  if (!row) throw notFound('replay');
  const { recording } = JSON.parse(row.entry) as { recording: string };
  return {
    name: membership.members.find(({ id }) => id === member)?.name ?? '',
    recording: JSON.parse(recording),
  };
}
