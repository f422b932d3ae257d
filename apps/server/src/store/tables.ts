import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970, and flags are 0 or 1, so that both databases agree. */
export interface Tables {
  /** The server's `secret`, and the `probe` that a check of its health writes. */
  facts: { name: string; value: string };
  /** A room that was made alone has a class of its own, with the same id. */
  classes: {
    id: string;
    key_hash: string;
    /** A new key of the owner's. It takes the old one's place when it is first used, so a lost answer locks nobody out. */
    next_key_hash: string | null;
    assistant_key_hash: string | null;
    title: string;
    /** What pupils may type to find it. */
    code: string | null;
    /** Until this time, anyone with its id or code is given its pupils' names. */
    door_closes_at: number | null;
    /** Whether it takes no newcomers. */
    is_link_closed: number;
    /** `{ id, name }[]`, as JSON. */
    groups: string;
    created_at: number;
    /** When its latest room began, or else when it was made. Its life counts from then. */
    renewed_at: number;
  };
  pupils: {
    id: string;
    class_id: string;
    name: string;
    /** A hash of their name before the last renaming, by which a request from a stale page is known. */
    former_name_hash: string | null;
    /** Their place on the class list, or among the newcomers. */
    place: number;
    /** The ids of their groups, as JSON. */
    groups: string;
    /** When they last joined a group. */
    grouped_at: number;
    /** It is kept as it is, so that it can be printed again. */
    card: string | null;
    /** Whether they typed a name, and the teacher has not yet said who they are. */
    is_newcomer: number;
    /** Whether they build words from tiles, in all their work. */
    is_early_reader: number;
    /** Whether the operator keeps them out of rankings. */
    hidden: number;
    signed_in_at: number | null;
    created_at: number;
  };
  rooms: {
    id: string;
    class_id: string;
    game: string;
    edition: string;
    /** As they are after any corrections. */
    options: string;
    /** `formats/corrections.ts` reads it. */
    corrections: string;
    title: string;
    /** The ids of the groups that it is set for, as JSON. With none it is for everyone. */
    groups: string;
    opens_at: number;
    closes_at: number | null;
    shows_ranking: number;
    /** The code of the class that it had before it was brought into this one. */
    code: string | null;
    created_at: number;
  };
  /** Each key. One with a `pupil_id` is a sign-in: it acts as that pupil, has no name of its own, and goes when they do. */
  players: {
    id: string;
    key_hash: string;
    name: string;
    hidden: number;
    created_at: number;
    pupil_id: string | null;
    /** Whether the sign-in came from the pupil's card. Any other sees only the games that it has sent. */
    has_card: number;
    /** The room that it joined, if it came by `POST /players`. */
    joined_room: string | null;
    /** The member of the public boards whose own key it stands for. */
    member_id: string | null;
  };
  /** Games on the public boards. */
  results: {
    id: string;
    player_id: string;
    game: string;
    mode: string;
    ranked: number;
    score: number;
    /** As JSON. */
    recording: string;
    /** When the game ended, which may be long before it arrived. */
    finished_at: number;
    /** What it counts for in its player's quota. */
    bytes: number;
  };
  /** Pupils' games in rooms, finished or as far as they have been heard of. */
  games: {
    id: string;
    class_id: string;
    room_id: string;
    pupil_id: string;
    /** The player whose key sent it. With `seed_hash`, it tells which unfinished game a later recording is of. */
    sent_by: string;
    seed_hash: string;
    /** `null` until it is finished. */
    score: number | null;
    mode: string;
    /** How many words have been tried, while it is unfinished. */
    words: number;
    /** How many corrections its room had had when it was dealt. */
    version: number;
    /** When it was first and last heard of, by the clock of the play and not of its arrival. */
    began_at: number;
    played_at: number;
    /** What it counts for in its pupil's and its room's quotas. */
    bytes: number;
    missed: string;
    /** How each word went. `formats/marks.ts` reads it. */
    marks: string | null;
    /** `formats/recordings.ts` reads it. An unfinished game from before migration 6 has none. */
    recording: string | null;
    /** Only a test has it. It is `replaced` once the teacher has allowed another. */
    sitting: 'taken' | 'replaced' | null;
  };
  /** Pupils' finished reviews. Each has words of its own, and so belongs to no room. */
  reviews: {
    id: string;
    pupil_id: string;
    sent_by: string;
    /** Of its words. */
    language: string;
    played_at: number;
    bytes: number;
    /** `formats/marks.ts` reads it. */
    marks: string;
    /** As JSON. */
    recording: string;
  };
  /** Each player's best result on each board. A day's or a week's is swept after `ends_at`. */
  entries: {
    board: string;
    player_id: string;
    result_id: string;
    score: number;
    finished_at: number;
    ends_at: number | null;
  };
  /** How many entries have each score. Triggers keep it, so a rank is a sum over scores and not a count of players. */
  tallies: { board: string; score: number; players: number };
  /** A player's private bests, as their own devices report them. */
  bests: { player_id: string; game: string; mode: string; score: number };
  /** What a player's devices tell each other: finished games and first tries at dailies. Entries are only ever added. */
  history: {
    player_id: string;
    /** Counts the player's entries, from 1. */
    place: number;
    /** The same entry has the same name on every device. */
    name: string;
    /** Of this entry and all before it, so that the quota needs no sum. */
    bytes_so_far: number;
    /** As JSON. */
    entry: string;
  };
  /** The recent first tries in `history` that have been checked by replay, for clubs. */
  first_tries: {
    player_id: string;
    date: string;
    game: string;
    /** It is `en` for a game with no words. */
    language: string;
    /** `null` if it was given up. */
    score: number | null;
    ended_at: number;
    /** Of its entry in `history`. */
    name: string;
  };
  clubs: {
    id: string;
    name: string;
    /** The language of its dailies. */
    language: string;
    /** Whoever has this can join. It is kept as it is, so that it can be sent again. */
    link: string;
    created_at: number;
  };
  members: {
    club_id: string;
    player_id: string;
    /** Their order of joining. The first is the club's owner. */
    place: number;
    /** Someone who has been removed is remembered until the link changes, so that it does not let them back. */
    is_removed: number;
  };
}

export type Queries = Kysely<Tables>;
export type Result = Tables['results'];
export type Room = Tables['rooms'];
export type Player = Tables['players'];
export type SchoolClass = Tables['classes'];
export type Pupil = Tables['pupils'];
export type RoomGame = Tables['games'];
export type Review = Tables['reviews'];
export type HistoryRow = Tables['history'];
export type FirstTry = Tables['first_tries'];
export type Club = Tables['clubs'];
