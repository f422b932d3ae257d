import { actionParser, defineGame, oneOf, parseFields } from '../src/index.js';

/** A tiny game: add odd numbers until a second has passed. */
export const countdown = defineGame({
  id: 'countdown',
  edition: '1',
  parseOptions: (input) => parseFields(input, { from: { ...oneOf([], [0, 9]), fallback: 0 } }),
  parseAction: actionParser({ add: { amount: oneOf([], [0, 9]) } }),
  mode: ({ from }) => `from-${from}`,
  deal: ({ from }) => ({ phase: 'playing', score: from }),
  act: (state, { amount }) =>
    amount % 2 ? { state: { ...state, score: state.score + amount }, events: ['added'] } : 'even',
  deadline: ({ phase }) => (phase === 'over' ? null : 1000),
  expire: (state) => ({ state: { ...state, phase: 'over' }, events: ['time-up'] }),
  view: (state) => state,
  outcome: ({ phase, score }) => (phase === 'over' ? { score } : null),
});

export const add = (amount) => ({ type: 'add', amount });
