import * as v from 'valibot';
import { GAMES } from '../games.js';
import { newId } from '../secrets.js';
import { PLAY_LIFE } from '../store/upkeep.js';
import { findPlayer } from './players.js';
import { findRoom } from './rooms.js';
import { Id, Options, Refusal, route, type Call } from './route.js';
import { digestOfOptions, setUp, verify } from './verify.js';

const MOST_OPEN_PLAYS = 100;
const Verdict = v.object({ score: v.number(), mode: v.string(), rank: v.nullable(v.number()) });

/** The answer for a play that is not open: the same as the first time, if it was this player who finished it. */
async function answerAgain(call: Call<unknown>): Promise<v.InferOutput<typeof Verdict>> {
  const { queries } = call.database;
  const player = await findPlayer(call);
  const result = await queries
    .selectFrom('results')
    .select(['player_id', 'room_id', 'game', 'mode', 'score'])
    .where('id', '=', call.params.id ?? '')
    .where('player_id', '=', player.id)
    .executeTakeFirst();
  if (!result)
    throw new Refusal(404, 'not-found', 'There is no such play. A play expires 24 hours after it is dealt.');
  return { score: result.score, mode: result.mode, rank: await call.results.rankOf(result) };
}

export const PLAY_ROUTES = [
  route({
    method: 'post',
    path: '/plays',
    summary: 'Deal a seed, for a game and its options or for a room.',
    key: 'required',
    input: v.strictObject({ game: v.optional(Id), options: Options, room: v.optional(Id) }),
    output: v.object({ id: v.string(), seed: v.string(), edition: v.string(), expiresAt: v.number() }),
    async handle(call) {
      const {
        input,
        database: { queries },
      } = call;
      const player = await findPlayer(call);
      if (input.room && input.game) throw new Refusal(400, 'bad-request', 'Give a game or a room, not both.');
      const room = input.room ? await findRoom(queries, input.room) : undefined;
      if (player.room_id && player.room_id !== room?.id)
        throw new Refusal(403, 'guest', 'A guest plays only in their own room.');
      const { game, options } = await setUp(
        room?.game ?? input.game ?? '',
        room ? JSON.parse(room.options) : input.options,
      );

      const [id, seed, mode, dealt_at] = [newId(), newId(), game.mode(options), call.now()];
      const ranked = Number(!!room || GAMES.get(game.id)?.readMode(mode)?.isRanked);
      const { edition } = game;
      const options_hash = digestOfOptions(options);
      await queries
        .insertInto('plays')
        .values({
          id,
          player_id: player.id,
          room_id: room?.id ?? null,
          game: game.id,
          edition,
          mode,
          options_hash,
          seed,
          ranked,
          dealt_at,
        })
        .execute();

      const own = queries.selectFrom('plays').select('id').where('player_id', '=', player.id);
      const surplus = await own
        .orderBy('dealt_at', 'desc')
        .limit(MOST_OPEN_PLAYS)
        .offset(MOST_OPEN_PLAYS)
        .execute();
      for (const old of surplus) await queries.deleteFrom('plays').where('id', '=', old.id).execute();
      return { id, seed, edition, expiresAt: dealt_at + PLAY_LIFE };
    },
  }),
  route({
    method: 'put',
    path: '/plays/:id',
    summary:
      "Finish a play with its recording. The rank is the player's on the all-time or room board, if any.",
    key: 'required',
    input: v.object({ recording: v.unknown() }),
    output: Verdict,
    async handle(call) {
      const play = await call.results.findPlay(call.params.id ?? '');
      if (play?.key_hash !== call.keyHash) return answerAgain(call);
      const finished_at = call.now();
      if (finished_at > play.dealt_at + PLAY_LIFE)
        throw new Refusal(410, 'expired', 'A play expires 24 hours after it is dealt.');

      const {
        recording,
        outcome: { score },
        missed,
      } = await verify(play, call.input.recording, finished_at);
      const { id, player_id, room_id, game, mode, ranked } = play;
      const texts = { recording: JSON.stringify(recording), missed: JSON.stringify(missed) };
      const isFirst = await call.results.write({
        id,
        player_id,
        room_id,
        game,
        mode,
        ranked,
        score,
        finished_at,
        ...texts,
      });
      return isFirst ? { score, mode, rank: await call.results.rankOf(play) } : answerAgain(call);
    },
  }),
];
