import { readFileSync } from 'node:fs';

/** Prints one figure. With a target, it says whether the figure meets it, and a miss fails the run. */
export function report(name, value, target, met) {
  const verdict = target === undefined ? '' : `${met ? 'meets' : 'MISSES'} ${target}`;
  console.log(`  ${name.padEnd(62)} ${String(value).padEnd(34)} ${verdict}`);
  if (target !== undefined && !met) process.exitCode = 1;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** Each contender's median time in milliseconds. They take turns, so that drift touches them all alike. */
export async function race(contenders, rounds) {
  const times = Object.keys(contenders).map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of Object.values(contenders).entries()) {
      const start = performance.now();
      await run();
      times[index].push(performance.now() - start);
    }
  }
  return Object.fromEntries(
    Object.keys(contenders).map((name, index) => [name, percentile(times[index], 0.5)]),
  );
}

export function reportPeak(name, { pid }) {
  const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] * 0.001024;
  report(name, `${peak.toFixed(0)} MB`, '< 200 MB', peak < 200);
}
