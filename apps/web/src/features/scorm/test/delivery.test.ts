import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Delivery } from '../delivery.js';

/** As in Moodle, a commit carries only what has changed since the last attempt. Each of `outages` says if one is lost. */
function moodle(outages) {
  const [values, tried, server] = [new Map(), new Map(), new Map()];
  const carrier = {
    set: (name, value) => !!values.set(name, name.includes('.score.') ? String(Number(value)) : value),
    commit() {
      const isLost = outages.shift();
      for (const [name, value] of values) {
        if (tried.get(name) !== value && !isLost) server.set(name, value);
        tried.set(name, value);
      }
      return !isLost;
    },
  };
  return { carrier, held: () => Object.fromEntries(server) };
}

const work = fc.record(
  {
    'cmi.core.lesson_status': fc.constantFrom('incomplete', 'failed', 'passed'),
    'cmi.core.score.raw': fc.constantFrom('0', '40', '100'),
    'cmi.core.exit': fc.constantFrom('', 'suspend'),
    'cmi.suspend_data': fc.constantFrom('', '1.a.b'),
    'cmi.interactions.0.id': fc.constant('moon'),
    'cmi.interactions.0.result': fc.constantFrom('correct', 'wrong'),
  },
  { requiredKeys: [] },
);

test('whichever commits are lost, what is confirmed has arrived, and the rest goes with any one commit', () => {
  const holds = (works, outages) => {
    const { carrier, held } = moodle(outages);
    const delivery = new Delivery(carrier);
    const wanted = {};
    for (const values of works) {
      Object.assign(wanted, values);
      delivery.add(values);
      const isReachable = !outages.includes(true);
      const isConfirmed = delivery.send();
      if (isReachable) expect(isConfirmed).toBe(true);
      if (isConfirmed) expect(held()).toEqual(wanted);
    }
    outages.length = 0;
    carrier.commit();
    expect(held()).toEqual(wanted);
  };
  const outages = fc.array(fc.boolean(), { maxLength: 20, size: 'max' });
  fc.assert(fc.property(fc.array(work), outages, holds), { seed: 20, numRuns: 500 });
});
