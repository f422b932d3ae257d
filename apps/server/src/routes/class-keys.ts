import * as v from 'valibot';
import { changeClass } from '../http/access.js';
import { route } from '../http/route.js';
import { digestOf, newKey } from '../lib/secrets.js';
import { updateClass } from '../store/classes.js';

const NewKey = v.object({ key: v.string() });

export const CLASS_KEY_ROUTES = [
  route({
    method: 'post',
    path: '/classes/:class/key',
    summary: "For the owner: a new key. When it is first used, the old one and the assistant's stop working.",
    key: 'required',
    output: NewKey,
    async handle(call) {
      const key = newKey();
      await changeClass(call, (transaction, { id }) =>
        updateClass(transaction, id, { next_key_hash: digestOf(key) }),
      );
      return { key };
    },
  }),
  route({
    method: 'post',
    path: '/classes/:class/assistant',
    summary: 'For the owner: a key that reads all but the cards, in place of any earlier one.',
    key: 'required',
    output: NewKey,
    async handle(call) {
      const key = newKey();
      await changeClass(call, (transaction, { id }) =>
        updateClass(transaction, id, { assistant_key_hash: digestOf(key) }),
      );
      return { key };
    },
  }),
  route({
    method: 'delete',
    path: '/classes/:class/assistant',
    summary: "For the owner: close the assistant's key.",
    key: 'required',
    handle: (call) =>
      changeClass(call, (transaction, { id }) => updateClass(transaction, id, { assistant_key_hash: null })),
  }),
];
