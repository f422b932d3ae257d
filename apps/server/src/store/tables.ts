import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970, and flags are 0 or 1, so that both databases agree. */
export interface Tables {
  /** The server's `secret`, and the `probe` that a check of its health writes. */
  facts: { name: string; value: string };
  rooms: {
    id: string;
    key_hash: string;
    game: string;
    edition: string;
    options: string;
    title: string;
    created_at: number;
    /** What pupils may type to find it, while that is open. */
    code: string | null;
    shows_ranking: number;
    /** The names that pupils pick from, as JSON. */
    class_list: string;
    /** Until this time, anyone with the room's id is given its pupils' names. */
    door_closes_at: number | null;
  };
  /** A player with a `room_id` is a guest of that room, and goes when it does. */
  players: {
    id: string;
    key_hash: string;
    name: string;
    hidden: number;
    room_id: string | null;
    created_at: number;
  };
  results: {
    id: string;
    player_id: string;
    room_id: string | null;
    game: string;
    mode: string;
    ranked: number;
    score: number;
    /** `formats/recordings.ts` reads it. */
    recording: string;
    missed: string;
    /** When the game ended, which may be long before it arrived. */
    finished_at: number;
    /** What it counts for in its player's and its room's quotas. */
    bytes: number;
    /** In a room, how each word went. `formats/marks.ts` reads it. */
    marks: string | null;
    /** In a room, what tells this game's `progress` from another's. */
    seed_hash: string | null;
  };
  /** Games in rooms that have not been finished, as far as they have been heard of. */
  progress: {
    player_id: string;
    seed_hash: string;
    room_id: string;
    moves: number;
    /** How many words have been reached and tried. */
    words: number;
    marks: string;
    heard_at: number;
    bytes: number;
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
}

export type Queries = Kysely<Tables>;
export type Result = Tables['results'];
export type Room = Tables['rooms'];
export type Player = Tables['players'];
