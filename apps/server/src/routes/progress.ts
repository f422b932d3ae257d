// A room hears of each word as it is done, so that a game which is never finished still counts in the report.
import { submitProgress } from '../domain/submit-result.js';
import { checkMayPlay, findPlayer, findRoom } from '../http/access.js';
import { route, SentGame } from '../http/route.js';
import { MOST_UNFINISHED } from '../store/progress.js';

export const PROGRESS_ROUTES = [
  route({
    method: 'put',
    path: '/rooms/:id/progress',
    summary: `Tell the room how far a game has got. The recording's options may be left out. A guest's latest ${MOST_UNFINISHED} are kept.`,
    key: 'required',
    isQueued: true,
    input: SentGame,
    async handle(call) {
      const [room, player] = await Promise.all([findRoom(call), findPlayer(call)]);
      checkMayPlay(call, player, room.id);
      await submitProgress(call, room, player.id, call.input);
    },
  }),
];
