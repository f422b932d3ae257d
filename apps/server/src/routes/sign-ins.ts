import * as v from 'valibot';
import { SignedIn, signInByCard, signInByName } from '../domain/sign-in.js';
import { classToEnter } from '../http/access.js';
import { Id, Name, route } from '../http/route.js';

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
    handle: async (call) => signInByName(call, (await classToEnter(call)).id, call.input),
  }),
];
