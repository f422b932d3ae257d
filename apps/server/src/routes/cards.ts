import * as v from 'valibot';
import { isListed } from '../domain/class-list.js';
import { findPupil } from '../domain/find.js';
import { changeClass, ownClass } from '../http/access.js';
import { route } from '../http/route.js';
import { newCard } from '../lib/secrets.js';
import { readPupils, updatePupil } from '../store/pupils.js';
import { deleteSignIns } from '../store/sign-ins.js';

export const CARD_ROUTES = [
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
