// Putting a typo right in a list that has been set. An entry keeps its place, and so its marks.
import { isDeepStrictEqual } from 'node:util';
import type { ListedWord } from '@orbit-arcade/game-kit';
import { correctionsOf, optionsOf } from '../store/formats/corrections.js';
import { readRoomsSetWith, updateRoom } from '../store/rooms.js';
import type { Queries, Room } from '../store/tables.js';
import { listOf } from './engines.js';
import { ApiError, changedMeanwhile } from './errors.js';
import { checkSetUp } from './verify.js';

const MOST_CORRECTIONS = 50;

async function correctIn(transaction: Queries, room: Room, place: number, entry: unknown): Promise<void> {
  const before = optionsOf(room);
  const list = listOf(room.game, before);
  const words = (list as unknown[]).with(place, entry);
  const { options } = await checkSetUp(room.game, { ...before, words }, room.edition);
  const corrected = listOf(room.game, options);
  if (corrected.length < list.length) throw new ApiError('same-word', 'The list has that word already.');
  if (isDeepStrictEqual(corrected, list)) return;
  const corrections = [...correctionsOf(room), { place, was: list[place] }];
  if (corrections.length > MOST_CORRECTIONS)
    throw new ApiError('too-many-corrections', `A room takes up to ${MOST_CORRECTIONS} corrections.`);
  await updateRoom(transaction, room.id, {
    options: JSON.stringify(options),
    corrections: JSON.stringify(corrections),
  });
}

/** Corrects a word in a room, and in the others of its class that open or close with it and have the same list. */
export async function correctWord(
  transaction: Queries,
  room: Room,
  word: string,
  entry: ListedWord,
): Promise<void> {
  const list = listOf(room.game, optionsOf(room));
  const place = list.findIndex((each) => each.word === word);
  // The same correction may come twice.
  if (place < 0 && list.some((each) => each.word === entry.word)) return;
  if (place < 0) throw changedMeanwhile(`The list has no "${word}".`);

  const others = (await readRoomsSetWith(transaction, room)).filter(({ id }) => id !== room.id);
  // Another group's list may really have the word that is a typo in this one.
  const siblings = others.filter((other) => isDeepStrictEqual(listOf(other.game, optionsOf(other)), list));
  for (const each of [room, ...siblings]) await correctIn(transaction, each, place, entry);
}
