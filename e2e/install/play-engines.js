// Runs inside the stranger's project, in Node and in a Web Worker. It plays each engine to its end.
import { replay } from '@orbit-arcade/game-kit';
import { createPatternLight } from '@orbit-arcade/patternlight-core';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { loadWordfinder } from '@orbit-arcade/wordfinder-core';
import { loadLexicon } from '@orbit-arcade/words';

function play(game, options, choose) {
  const moves = [];
  let state = game.start(options, 'seed');
  let at = 0;
  while (!game.outcome(state)) {
    at += 20_000;
    const action = choose(game.view(state));
    const step = game.reduce(state, action, at);
    if (!step.refused) moves.push([at, action]);
    state = step.state;
  }
  const recording = {
    format: 1,
    game: game.id,
    edition: game.edition,
    options,
    seed: 'seed',
    moves,
    elapsed: at,
  };
  return replay(game, recording).value.outcome.score;
}

export async function playEngines() {
  const lexicon = await loadLexicon();
  return [
    play(await loadSpaceman(), { words: ['face'] }, ({ keyboard }) => ({
      type: 'guess',
      letter: keyboard.find(({ mark }) => !mark).letter,
    })),
    play(await loadWordfinder(), {}, ({ rack, found }) => ({
      type: 'submit',
      word: lexicon.solve(rack.join(''))[found.length],
    })),
    play(createPatternLight(), {}, () => ({ type: 'press', pad: 0 })),
  ];
}
