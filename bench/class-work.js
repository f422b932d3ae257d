import { createRandom } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { loadLexicon } from '@orbit-arcade/words';

const [game, lexicon] = [await loadSpaceman(), await loadLexicon()];

/** A whole game, by a pupil who misses about one guess in four and takes up to five seconds over each. */
function play(options, seed) {
  const random = createRandom(seed, 'pupil');
  const moves = [];
  let state = game.start(options, seed);
  let at = 0;
  while (!game.outcome(state)) {
    const isHit = random.below(4) > 0;
    const letters = state.keyboard.filter(
      (key) => !state.guessed.includes(key) && state.keys.includes(key) === isHit,
    );
    const action =
      state.phase === 'decided'
        ? { type: 'next' }
        : { type: 'guess', letter: letters[random.below(letters.length)] };
    at += 300 + random.below(4700);
    state = game.reduce(state, action, at).state;
    moves.push([at, action]);
  }
  return { format: 1, game: game.id, edition: game.edition, options, seed, moves, elapsed: at };
}

/** A whole game of spelling, by a pupil who first leaves a letter out of one word in four. */
export function spell(options, seed) {
  const random = createRandom(seed, 'pupil');
  const moves = [];
  let state = game.start(options, seed);
  while (!game.outcome(state)) {
    const isSlip = state.spelling.wrong.length === 0 && random.below(4) === 0;
    const text = [...state.entry.word].toSpliced(random.below(7), Number(isSlip)).join('');
    const action = state.phase === 'decided' ? { type: 'next' } : { type: 'spell', text };
    state = game.reduce(state, action, moves.length).state;
    moves.push([moves.length, action]);
  }
  return { format: 1, game: game.id, edition: game.edition, options, seed, moves, elapsed: moves.length };
}

/** 200 words with clues. */
function listFor(week) {
  const pool = createRandom(String(week), 'list').shuffle(lexicon.sources(7));
  return pool
    .slice(0, 200)
    .map((word, place) => ({ word, clue: pool.slice(200 + place * 10, 210 + place * 10).join(' ') }));
}

/** A week's list, and one game of all of it for each pupil. */
export function classWork(week, pupils) {
  const options = game.parseOptions({ words: listFor(week) }).value;
  return { options, games: Array.from({ length: pupils }, (_, pupil) => play(options, `${week} ${pupil}`)) };
}

/** The same, for spelling. */
export function spellingWork(pupils) {
  const options = game.parseOptions({ words: listFor(0), task: 'spell' }).value;
  return { options, games: Array.from({ length: pupils }, (_, pupil) => spell(options, `${pupil}`)) };
}

/** A group's ten words for a week, to be spelt. */
export function weeklyList(name, cue) {
  const words = createRandom(name, 'list').shuffle(lexicon.sources(7)).slice(0, 10);
  return game.parseOptions({ words, task: 'spell', cue }).value;
}
