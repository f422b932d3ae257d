import { languageOfEdition } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { engineOf, GAMES, isRanked } from '../domain/games.js';
import { newId } from '../lib/secrets.js';
import type { Queries } from '../store/tables.js';
import { PLAY_LIFE } from '../store/upkeep.js';
import { checkMayPlay, findPlayer, findRoom } from '../domain/access.js';
import { answerAgain, findSender, keepResult, Sent, Verdict } from '../domain/submit-result.js';
import { expired, Id, Options, Refusal, route } from '../http/route.js';
import { digestOfOptions, setUp } from '../domain/verify.js';

const MOST_OPEN_PLAYS = 100;
/** A page of version 1.0 that is left open in a room is dealt a play every hour, and its oldest may be the one in use. */
const MOST_OPEN_ROOM_PLAYS = 1000;

async function dropSurplus(queries: Queries, player: string, most: number): Promise<void> {
  const surplus = await queries
    .selectFrom('plays')
    .select('id')
    .where('player_id', '=', player)
    .orderBy('dealt_at', 'desc')
    .limit(most)
    .offset(most)
    .execute();
  for (const { id } of surplus) await queries.deleteFrom('plays').where('id', '=', id).execute();
}

async function hasWordsOf(room: { game: string; edition: string }, edition: string): Promise<boolean> {
  return (
    languageOfEdition(edition) === languageOfEdition(room.edition) && !!(await engineOf(room.game, edition))
  );
}

export const PLAY_ROUTES = [
  route({
    method: 'post',
    path: '/plays',
    summary:
      "Deal a seed, for a game with its options and edition, or for a room. A room's play can be finished after expiresAt.",
    key: 'required',
    input: v.strictObject({
      game: v.optional(Id),
      options: Options,
      edition: v.optional(Id),
      room: v.optional(Id),
    }),
    output: v.object({ id: v.string(), seed: v.string(), edition: v.string(), expiresAt: v.number() }),
    async handle(call) {
      const { input, database } = call;
      const player = await findPlayer(call);
      if (input.room && input.game) throw new Refusal(400, 'bad-request', 'Give a game or a room, not both.');
      const room = input.room ? await findRoom(call, input.room) : undefined;
      checkMayPlay(call, player, room?.id ?? null);
      if (room && input.edition && !(await hasWordsOf(room, input.edition)))
        throw new Refusal(400, 'wrong-edition', `This room is of edition ${room.edition}.`);
      const { game, options } = room
        ? await setUp(room.game, JSON.parse(room.options), room.edition)
        : await setUp(
            input.game ?? '',
            input.options,
            input.edition ?? GAMES.get(input.game ?? '')?.firstEdition,
          );

      const mode = game.mode(options);
      const play = {
        id: newId(),
        player_id: player.id,
        room_id: room?.id ?? null,
        game: game.id,
        edition: game.edition,
        mode,
        options_hash: digestOfOptions(options),
        seed: newId(),
        ranked: Number(isRanked(game.id, mode, !!room)),
        dealt_at: call.now(),
      };
      await database.queries.insertInto('plays').values(play).execute();
      await dropSurplus(database.queries, player.id, room ? MOST_OPEN_ROOM_PLAYS : MOST_OPEN_PLAYS);
      const expiresAt = play.dealt_at + PLAY_LIFE;
      return { id: play.id, seed: play.seed, edition: play.edition, expiresAt };
    },
  }),
  route({
    method: 'put',
    path: '/plays/:id',
    summary:
      "Finish a play with its recording. The rank is the player's on the all-time or room board, if any.",
    key: 'required',
    takesTurns: true,
    input: Sent,
    output: Verdict,
    async handle(call) {
      const { id = '' } = call.params;
      const [sender, play] = await Promise.all([findSender(call), call.results.findPlay(id)]);
      if (play?.player_id !== sender.id) {
        const earlier = await answerAgain(call, id, sender);
        if (earlier) return earlier;
        throw new Refusal(
          404,
          'not-found',
          'There is no such play. A public play expires 24 hours after it is dealt.',
        );
      }
      const { room_id: room, game, edition, options_hash: optionsHash, seed } = play;
      const age = call.now() - play.dealt_at;
      checkMayPlay(call, sender, room);
      if (!room && age > PLAY_LIFE) throw expired();
      return keepResult(call, {
        idOf: () => id,
        sender,
        room,
        terms: { game, edition, optionsHash, seed, age },
        notBefore: play.dealt_at,
      });
    },
  }),
];
