// What a test puts in the links that it opens.
import { deflateSync } from 'node:zlib';
import { Play } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';

export const pack = (value) => `1.${deflateSync(JSON.stringify(value)).toString('base64url')}`;

/** A friend's finished game of Spaceman, with this many misses in each word. */
export async function friendsGame(options, seed, misses, edition) {
  const play = new Play(await loadSpaceman({ edition }), options, seed);
  while (!play.outcome) {
    const { word } = play.state.entry;
    const wrong = [...'zqxjkvwyfb'].filter((letter) => !word.includes(letter)).slice(0, misses);
    for (const letter of [...wrong, ...new Set(word)]) play.dispatch({ type: 'guess', letter });
    play.dispatch({ type: 'next' });
  }
  return play.recording;
}
