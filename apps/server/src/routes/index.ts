import * as v from 'valibot';
import { openApiOf } from '../http/openapi.js';
import { route, type Route } from '../http/route.js';
import { BOARD_ROUTES } from './boards.js';
import { CARD_ROUTES } from './cards.js';
import { CLASS_KEY_ROUTES } from './class-keys.js';
import { CLASS_ROUTES } from './classes.js';
import { CLUB_ROUTES } from './clubs.js';
import { CODE_ROUTES } from './codes.js';
import { DOOR_ROUTES } from './doors.js';
import { GAME_ROUTES } from './games.js';
import { GROUP_ROUTES } from './groups.js';
import { GUEST_ROUTES } from './guests.js';
import { HISTORY_ROUTES } from './history.js';
import { PLAYER_ROUTES } from './players.js';
import { PUPIL_ROUTES } from './pupils.js';
import { REPLAY_ROUTES } from './replays.js';
import { REPORT_ROUTES } from './report.js';
import { REVIEW_ROUTES } from './reviews.js';
import { ROOM_RESULT_ROUTES } from './room-results.js';
import { ROOM_ROUTES } from './rooms.js';
import { SERVER_ROUTES } from './server.js';
import { SIGN_IN_ROUTES } from './sign-ins.js';
import { TICKET_ROUTES } from './tickets.js';
import { WORK_ROUTES } from './work.js';

/** Every route of the API. */
export const ROUTES: readonly Route[] = [
  ...PLAYER_ROUTES,
  ...HISTORY_ROUTES,
  ...CLUB_ROUTES,
  ...TICKET_ROUTES,
  ...BOARD_ROUTES,
  ...REPLAY_ROUTES,
  ...CLASS_ROUTES,
  ...CLASS_KEY_ROUTES,
  ...SIGN_IN_ROUTES,
  ...CARD_ROUTES,
  ...GROUP_ROUTES,
  ...WORK_ROUTES,
  ...GAME_ROUTES,
  ...ROOM_ROUTES,
  ...CODE_ROUTES,
  ...DOOR_ROUTES,
  ...PUPIL_ROUTES,
  ...ROOM_RESULT_ROUTES,
  ...GUEST_ROUTES,
  ...REPORT_ROUTES,
  ...REVIEW_ROUTES,
  ...SERVER_ROUTES,
  route({
    method: 'get',
    path: '/openapi.json',
    summary: 'This document.',
    output: v.unknown(),
    handle: () => Promise.resolve(openApiOf(ROUTES)),
  }),
];
