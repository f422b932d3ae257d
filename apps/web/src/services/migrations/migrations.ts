// All that the site knows of how earlier versions stored things. Each step finds a record in an old shape, writes it in
// today's and removes the old one, so it acts once. No other code sees an old shape.
import { hash } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { callApi } from '../api/client.js';
import { flushOutbox } from '../outbox/outbox.js';
import { ROOM_LIFE, saveUnsent } from '../outbox/unsent-results.js';
import { localStore, LocalStore, readRecord, StoredRecording } from '../storage/local-store.js';

/** Results of plays, which the scoreboard no longer deals. They wait here until it has said where each belongs. */
const UNSENT_PLAYS = 'outbox/';

const UnsentPlay = v.looseObject({ key: v.string(), recording: StoredRecording, at: v.optional(v.number()) });

/** A record stays where it is if its new name is taken, or there is no room. */
function move(name: string, newName: string, from = localStore): void {
  const data = readRecord(name, v.unknown(), from);
  if (data === undefined || localStore.names(newName).includes(newName)) return;
  const notes = v.safeParse(v.looseObject({}), from.notesOn(name));
  if (localStore.write(newName, data, notes.success ? notes.output : undefined)) from.write(name, undefined);
}

/** PatternLight's daily had its pace fixed, and a save is named by what is fixed. */
function renameDailiesWithFixedPace(): void {
  for (const daily of localStore.names('daily/patternlight/')) {
    if (readRecord(daily, v.unknown()) !== 'started') continue;
    const saveOf = (...pace: string[][]): string => {
      const options = [['order', 'forward'], ...pace, ['regain', false], ['sequence', 'fresh']];
      return `save/patternlight/${hash(JSON.stringify([options, daily.replaceAll('/', ':')]))}/0`;
    };
    move(saveOf(['pace', 'normal']), saveOf());
  }
}

/** Challenges were saved under a storage key of their own. */
function moveChallengeSaves(): void {
  const challenges = new LocalStore('challenges');
  for (const name of challenges.names('save/')) move(name, name, challenges);
}

function renamePendingGames(): void {
  for (const name of localStore.names('in-tray/')) move(name, name.replace('in-tray/', 'pending-game/'));
}

/** A game that was begun on a play goes on unranked. A finished one is set apart, for `migrateUnsentPlays`. */
function retirePlays(): void {
  for (const name of localStore.names('ticket/'))
    if (v.is(v.object({ key: v.string() }), readRecord(name, v.unknown()))) localStore.write(name, undefined);
  const OfPlay = v.object({ path: v.pipe(v.string(), v.startsWith('plays/')) });
  for (const name of localStore.names('unsent/'))
    if (v.is(OfPlay, readRecord(name, v.unknown()))) move(name, name.replace('unsent/', UNSENT_PLAYS));
}

/** It runs before a page reads anything. */
export function migrateStorage(): void {
  renameDailiesWithFixedPace();
  moveChallengeSaves();
  renamePendingGames();
  retirePlays();
}

/**
 * Only the scoreboard knows whether a play was a room's. If it was, its result is addressed to that room. A public one
 * cannot be checked any more, and stays in the history alone. With no answer, the next page asks again, for a year.
 */
async function migrateUnsentPlay(name: string): Promise<void> {
  const play = readRecord(name, UnsentPlay);
  if (!play) return;
  const { key, recording, at = Date.now() } = play;
  const player = await callApi('GET /me', { key }).catch(() => undefined);
  if (!player && play.at === undefined) localStore.write(name, { ...play, at });
  if (!player && Date.now() - at < ROOM_LIFE) return;
  const result = player?.room && { path: `rooms/${player.room}/results`, recording, at, key };
  if (!result || saveUnsent(result)) localStore.write(name, undefined);
  if (result) await flushOutbox();
}

export function migrateUnsentPlays(): Promise<unknown> {
  return Promise.all(localStore.names(UNSENT_PLAYS).map(migrateUnsentPlay));
}
