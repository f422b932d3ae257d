import * as v from 'valibot';
import { isListed } from '../domain/class-list.js';
import { SignedIn, signInByCard, signInByName } from '../domain/sign-in.js';
import { changeClass, classInPath, findPupil, ownClass } from '../http/access.js';
import { Id, Name, route } from '../http/route.js';
import { newCard } from '../lib/secrets.js';
import { readPupils, updatePupil } from '../store/pupils.js';
import { deleteSignIns } from '../store/sign-ins.js';

export const SIGN_IN_ROUTES = [
  route({
    method: 'post',
    path: '/cards',
    summary: "Sign in with a pupil's card. An address's wrong cards are rationed.",
    limit: 'joins',
    missReason: 'unknown-card',
    input: v.strictObject({ card: v.pipe(v.string(), v.maxLength(40)) }),
    output: SignedIn,
    handle: (call) => signInByCard(call, call.input.card),
  }),
  route({
    method: 'post',
    path: '/classes/:class/sign-ins',
    summary: 'Sign in as a pupil who is picked while the door is open, or by a name, which makes a newcomer.',
    limit: 'joins',
    input: v.union([v.strictObject({ pupil: Id }), v.strictObject({ name: Name })]),
    output: SignedIn,
    handle: async (call) =>
      signInByName(call, (await classInPath(call, call.database.queries)).id, call.input),
  }),
  route({
    method: 'get',
    path: '/classes/:class/cards',
    summary: "For the owner: each listed pupil's card.",
    key: 'required',
    output: v.object({ cards: v.array(v.object({ id: v.string(), name: v.string(), card: v.string() })) }),
    async handle(call) {
      const pupils = await readPupils(call.database.queries, (await ownClass(call)).id);
      return {
        cards: pupils.filter(isListed).flatMap(({ id, name, card }) => (card ? { id, name, card } : [])),
      };
    },
  }),
  route({
    method: 'post',
    path: '/classes/:class/pupils/:pupil/card',
    summary:
      'For the owner: give a pupil a new card. The old one stops working, and they are signed out everywhere.',
    key: 'required',
    output: v.object({ card: v.string() }),
    handle: (call) =>
      changeClass(call, async (transaction, schoolClass) => {
        const { id } = await findPupil(transaction, schoolClass, call.params.pupil);
        const card = newCard();
        await deleteSignIns(transaction, id);
        await updatePupil(transaction, id, { card });
        return { card };
      }),
  }),
];
