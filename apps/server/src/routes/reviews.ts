import { findPupil } from '../domain/find.js';
import { readSpelledWords, SpelledWords } from '../domain/review/spelled-words.js';
import { submitReview } from '../domain/review/submit-review.js';
import { classToEnter, classToRead, findPlayer, ownSignIn } from '../http/access.js';
import { route, SentGame } from '../http/route.js';

export const REVIEW_ROUTES = [
  route({
    method: 'get',
    path: '/classes/:class/words',
    summary:
      'For a pupil: every word that they have spelled, with each first attempt at it. Without a card, that is only what this key has sent.',
    key: 'required',
    isQueued: true,
    output: SpelledWords,
    async handle(call) {
      const { pupil, hasCard, sender } = await ownSignIn(call, await classToEnter(call));
      return { words: await readSpelledWords(call.database.queries, pupil.id, hasCard ? undefined : sender) };
    },
  }),

  route({
    method: 'get',
    path: '/classes/:class/pupils/:pupil/words',
    summary: 'For staff: the same, of any pupil.',
    key: 'required',
    isQueued: true,
    output: SpelledWords,
    async handle(call) {
      const { queries } = call.database;
      const { id } = await findPupil(queries, await classToRead(call), call.params.pupil);
      return { words: await readSpelledWords(queries, id) };
    },
  }),

  route({
    method: 'post',
    path: '/classes/:class/reviews',
    summary: 'For a pupil: send a finished review. Sending it again changes nothing.',
    key: 'required',
    isQueued: true,
    input: SentGame,
    async handle(call) {
      const schoolClass = await classToEnter(call);
      await ownSignIn(call, schoolClass);
      await submitReview(call, await findPlayer(call), schoolClass.id, call.input);
    },
  }),
];
