import * as patternlight from '@orbit-arcade/patternlight-core';
import { loadDaily, loadSpaceman } from '@orbit-arcade/spaceman-core';
import { openArcade, record } from './arcade.js';

/** A Wednesday in the calendar of dailies. */
export const TODAY = '2027-03-10';
export const NOON = Date.parse(`${TODAY}T12:00Z`);

let count = 0;

function entryOf(recording, score, at) {
  return {
    type: 'game',
    id: `game${++count}`,
    game: recording.game,
    mode: 'any',
    score,
    at,
    kind: 'daily',
    recording: JSON.stringify(recording),
  };
}

/** A first try at Spaceman that wins `wins` words, for 50 points each. `changes` are made to the puzzle before it is played. */
export async function spacemanTry(date, wins, { at = NOON, language = 'en', ...changes } = {}) {
  const { edition, seed, options } = { ...(await loadDaily(date, { language })), ...changes };
  return entryOf(record(seed, wins, options, await loadSpaceman({ edition })), wins * 50, at);
}

/** A first try at PatternLight that misses the first light three times. */
export async function patternlightTry(date, options) {
  const daily = await patternlight.loadDaily(date);
  const game = patternlight.createPatternLight();
  const recording = {
    format: 1,
    game: game.id,
    edition: game.edition,
    seed: daily.seed,
    options: { ...daily.options, ...options },
    moves: [],
    elapsed: 0,
  };
  for (let state = game.start(recording.options, daily.seed); !game.outcome(state);) {
    recording.elapsed += 5000;
    state = game.reduce(state, { type: 'tick' }, recording.elapsed).state;
    recording.moves.push([recording.elapsed, { type: 'press', pad: (state.pads[0] + 1) % 4 }]);
    state = game.reduce(state, recording.moves.at(-1)[1], recording.elapsed).state;
  }
  return entryOf(recording, 1, NOON);
}

/** A club that Mum has made and Sam has joined. */
export async function addClub(arcade, language = 'en') {
  const { call } = arcade;
  const [mum, sam] = [
    await call('POST /players', null, { name: 'Mum' }),
    await call('POST /players', null, { name: 'Sam' }),
  ];
  const { id } = await call('POST /clubs', mum.key, { name: 'The Okes', language });
  const read = (player, date = TODAY) => call(`GET /clubs/${id}?date=${date}`, player.key);
  const { link } = await read(mum);
  const join = (player, by = link) => call(`PUT /club-links/${by}/member`, player.key);
  await join(sam);
  const send = (player, ...entries) => call('POST /me/history', player.key, { entries });
  return { ...arcade, id, link, mum, sam, read, join, send };
}

export async function openClub(kind, language = undefined) {
  const arcade = await openArcade(kind, { RATE_SCALE: '1000' });
  arcade.clock.now = NOON;
  return addClub(arcade, language);
}
