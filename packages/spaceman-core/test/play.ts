import { loadSpaceman } from '../src/index.js';

const newest = await loadSpaceman();
export { newest as game };

export function begin(options, seed = 'seed', game = newest) {
  let state = game.start(options, seed);
  const play = {
    view: () => game.view(state),
    outcome: () => game.outcome(state),
    state: () => state,
    word: () => state.entry.word,
    shown: () =>
      play
        .view()
        .pattern.map((character) => character ?? '_')
        .join(''),
    act(action, at = 0) {
      const step = game.reduce(state, action, at);
      state = step.state;
      return step.refused ?? step.events.map(({ type }) => type).join();
    },
    spell: (...texts) => texts.map((text) => play.act({ type: 'spell', text })),
    guess: (letters) => [...letters].map((letter) => play.act({ type: 'guess', letter })),
  };
  return play;
}
