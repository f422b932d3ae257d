// A ticket is a seed for anyone, of which the server keeps no record. Its id holds the time when it was dealt, and its
// seed is the server's signature of the id, so a recording with that seed proves both.
import * as v from 'valibot';
import { ApiError, notFound } from '../domain/errors.js';
import { AcceptedResult } from '../domain/submissions.js';
import { earlierAnswer, submitResult } from '../domain/submit-result.js';
import { checkPublic, findSender } from '../http/access.js';
import { route, SentGame } from '../http/route.js';
import { DAY } from '../lib/days.js';
import { newId, sign } from '../lib/secrets.js';

const TICKET_LIFE = DAY;

export const TICKET_ROUTES = [
  route({
    method: 'post',
    path: '/tickets',
    summary: 'Deal a seed for any public game. It needs no key, and nothing is stored.',
    output: v.object({ id: v.string(), seed: v.string(), expiresAt: v.number() }),
    handle(call) {
      checkPublic(call);
      const dealtAt = call.now();
      const id = `${newId()}-${dealtAt}`;
      return Promise.resolve({
        id,
        seed: sign(call.database.secret, 'seed', id),
        expiresAt: dealtAt + TICKET_LIFE,
      });
    },
  }),
  route({
    method: 'put',
    path: '/tickets/:id',
    summary: "Claim the game that was played on a ticket's seed. A ticket is claimed once.",
    key: 'required',
    isQueued: true,
    input: SentGame,
    output: AcceptedResult,
    async handle(call) {
      const { id: ticket = '' } = call.params;
      const { secret } = call.database;
      const sender = await findSender(call);

      const age = call.now() - Number(/-(\d+)$/.exec(ticket)?.[1]);
      if (Number.isNaN(age)) throw notFound('ticket');

      // A replay shows its id and its seed to all. Neither gives the ticket's id away.
      const id = sign(secret, 'result', ticket);
      const terms = { seed: sign(secret, 'seed', ticket), age };
      if (age <= TICKET_LIFE)
        return submitResult(call, { ...call.input, id, sender, terms, dealtAt: call.now() - age });
      const earlier = await earlierAnswer(call, id, sender);
      if (earlier) return earlier;
      throw new ApiError('expired', 'A ticket expires 24 hours after it is dealt.');
    },
  }),
];
