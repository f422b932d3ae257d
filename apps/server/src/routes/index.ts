import * as v from 'valibot';
import { openApiOf } from '../http/openapi.js';
import { route, type Route } from '../http/route.js';
import { BOARD_ROUTES } from './boards.js';
import { CODE_ROUTES } from './codes.js';
import { DOOR_ROUTES } from './doors.js';
import { PLAYER_ROUTES } from './players.js';
import { PROGRESS_ROUTES } from './progress.js';
import { PUPIL_ROUTES } from './pupils.js';
import { REPORT_ROUTES } from './report.js';
import { ROOM_RESULT_ROUTES } from './room-results.js';
import { ROOM_ROUTES } from './rooms.js';
import { SERVER_ROUTES } from './server.js';
import { TICKET_ROUTES } from './tickets.js';

/** Every route of the API. */
export const ROUTES: readonly Route[] = [
  ...PLAYER_ROUTES,
  ...TICKET_ROUTES,
  ...BOARD_ROUTES,
  ...ROOM_ROUTES,
  ...CODE_ROUTES,
  ...DOOR_ROUTES,
  ...PUPIL_ROUTES,
  ...ROOM_RESULT_ROUTES,
  ...PROGRESS_ROUTES,
  ...REPORT_ROUTES,
  ...SERVER_ROUTES,
  route({
    method: 'get',
    path: '/openapi.json',
    summary: 'This document.',
    output: v.unknown(),
    handle: () => Promise.resolve(openApiOf(ROUTES)),
  }),
];
