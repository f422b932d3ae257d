import { expect, test } from 'vitest';
import { conformance } from '../src/testing/index.js';
import { add, countdown } from './countdown.js';

const sampler = { options: [{}, { from: 3 }], action: (_, random) => add(random.below(10)) };
let calls = 0;
const spoil = (change) => ({
  reduce: (state, action, at) => change(countdown.reduce(state, action, at), state, action),
});
const bump = (step, amount) => ({ ...step, state: { ...step.state, score: step.state.score + amount } });

const faults = {
  'live play equals replay': spoil((step) => bump(step, calls++)),
  'extra or late ticks change nothing': spoil((step) => bump(step, 1)),
  'a state survives JSON and is never mutated': spoil((step, state) => ({
    ...step,
    state: Object.assign(state, step.state),
  })),
  'a refusal does no more than a tick': spoil((step) => bump(step, step.refused ? 1 : 0)),
  'no input makes a parser throw': {
    parseAction: (input) => countdown.parseAction({ ...input, type: input.type.trim() }),
  },
};

test.each(Object.keys(conformance(countdown, sampler)))(
  '"%s" passes a sound game and fails a faulty one',
  (name) => {
    expect(conformance(countdown, sampler)[name]).not.toThrow();
    expect(conformance({ ...countdown, ...faults[name] }, sampler)[name]).toThrow();
  },
);
