// Who is in a club. Its owner is whoever has been in it longest.
import { foldName } from '../../lib/fold-name.js';
import { newKey } from '../../lib/secrets.js';
import {
  insertClub,
  insertMember,
  readClub,
  readClubsOf,
  readMembers,
  type Member,
} from '../../store/clubs.js';
import { readPlayer } from '../../store/players.js';
import type { Club, Queries } from '../../store/tables.js';
import { ApiError } from '../errors.js';
import { LEGIBLE, tidyText } from '../names.js';

const MOST_MEMBERS = 100;
const MOST_CLUBS = 20;
const LONGEST_CLUB_NAME = 40;

/** A club, as one of its members has asked for it. */
export interface Membership {
  readonly club: Club;
  readonly members: readonly Member[];
  readonly player: string;
  readonly isOwner: boolean;
}

/** To anyone else, a club does not exist. */
export async function findMembership(queries: Queries, player: string, id = ''): Promise<Membership> {
  const club = await readClub(queries, 'id', id);
  const members = (await readMembers(queries, id)).filter(({ is_removed }) => !is_removed);
  if (!club || !members.some((member) => member.id === player))
    throw new ApiError('unknown-club', 'You are in no such club.');
  return { club, members, player, isOwner: members[0]?.id === player };
}

export function checkOwnsClub({ isOwner }: Membership): void {
  if (!isOwner) throw new ApiError('not-the-club-owner', "Only the club's owner may do this.");
}

export async function findByLink(queries: Queries, link = ''): Promise<Club> {
  const club = await readClub(queries, 'link', link);
  if (!club) throw new ApiError('unknown-link', 'No club has that link. It may have been changed.');
  return club;
}

/** Joining again changes nothing. */
export async function joinClub(transaction: Queries, club: string, player: string): Promise<void> {
  const members = await readMembers(transaction, club);
  const known = members.find(({ id }) => id === player);
  if (known?.is_removed)
    throw new ApiError('removed', 'You were removed from this club. It takes a new link to come back.');
  if (known) return;
  const present = members.filter(({ is_removed }) => !is_removed);
  if (present.length >= MOST_MEMBERS)
    throw new ApiError('club-full', `A club has up to ${MOST_MEMBERS} members.`);
  const nickname = foldName((await readPlayer(transaction, 'id', player))?.name ?? '');
  if (present.some(({ name }) => foldName(name) === nickname))
    throw new ApiError('nickname-taken', 'A member of this club has that nickname.');
  if ((await readClubsOf(transaction, player)).length >= MOST_CLUBS)
    throw new ApiError('too-many-clubs', `A player is in up to ${MOST_CLUBS} clubs.`);
  await insertMember(transaction, club, player, (members.at(-1)?.place ?? 0) + 1);
}

/** Making it again changes nothing. */
export async function makeClub(
  transaction: Queries,
  club: Omit<Club, 'link'>,
  player: string,
): Promise<void> {
  const name = tidyText(club.name);
  if (!LEGIBLE.test(name) || Array.from(name).length > LONGEST_CLUB_NAME)
    throw new ApiError(
      'bad-club-name',
      `A club's name has 1 to ${LONGEST_CLUB_NAME} characters, with a letter, digit or emoji among them.`,
    );
  if (await readClub(transaction, 'id', club.id)) return;
  await insertClub(transaction, { ...club, name, link: newKey() });
  await joinClub(transaction, club.id, player);
}
