import fc from 'fast-check';
import { TICK, type Game } from '../game.js';
import { isRecord } from '../parse.js';
import { Play } from '../play.js';
import { createRandom, type Random } from '../random.js';
import type { Recording } from '../recording.js';
import { replay } from '../replay-cursor.js';
import { createTestClock } from './test-clock.js';

/** Tells the suite how to play a game. */
export interface Sampler<Options, State, Action> {
  /** Set-ups to try. */
  readonly options: readonly Partial<Options>[];
  /** A plausible move. Mix good moves with ones that are refused. */
  action(state: State, random: Random): Action;
}

const SETTINGS = { seed: 1969, numRuns: 50 };

function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

function assertSame(actual: unknown, expected: unknown, what: string): void {
  const [got, wanted] = [canonical(actual), canonical(expected)];
  if (got !== wanted) throw new Error(`${what}\n  got    ${got}\n  wanted ${wanted}`);
}

function viaJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/**
 * The promises that every game makes, as seeded property tests for any test runner:
 * `for (const [name, check] of Object.entries(conformance(game, sampler))) test(name, check)`.
 */
export function conformance<Options extends object, State, Action extends object>(
  game: Game<Options, State, Action>,
  sampler: NoInfer<Sampler<Options, State, Action>>,
): Record<string, () => void> {
  const wait = fc.oneof({ arbitrary: fc.nat(3000), weight: 20 }, fc.nat(400_000));
  const scripts = fc.record({
    options: fc.constantFrom(...sampler.options),
    seed: fc.string(),
    turns: fc.array(fc.tuple(wait, fc.constantFrom('advance', 'advance', 'freeze', 'pause')), {
      maxLength: 60,
      size: 'max',
    }),
  });
  type Script = typeof scripts extends fc.Arbitrary<infer T> ? T : never;

  function playLive({ options, seed, turns }: Script): Play<Options, State, Action> {
    const clock = createTestClock();
    const play = new Play(game, options, seed, clock);
    const random = createRandom(seed, 'sampler');
    for (const [delay, how] of turns) {
      if (how === 'pause') play.pause();
      if (how === 'freeze') clock.freeze(delay);
      else clock.advance(delay);
      play.resume();
      play.dispatch(sampler.action(play.state, random));
    }
    play.pause();
    return play;
  }

  function forEveryMove(check: (state: State, action: Action, at: number, since: number) => void): void {
    const property = fc.property(scripts, ({ options, seed, turns }) => {
      const random = createRandom(seed, 'sampler');
      let state = game.start(options, seed);
      let at = 0;
      for (const [delay] of turns) {
        const action = sampler.action(state, random);
        check(state, action, at + delay, at);
        at += delay;
        state = game.reduce(state, action, at).state;
      }
    });
    fc.assert(property, SETTINGS);
  }

  return {
    'live play equals replay'() {
      const property = fc.property(scripts, (script) => {
        const { state, outcome, recording } = playLive(script);
        assertSame(
          replay(game, viaJson(recording)),
          { ok: true, value: { state, outcome } },
          'The replay differs.',
        );
      });
      fc.assert(property, SETTINGS);
    },

    'extra or late ticks change nothing'() {
      forEveryMove((state, action, at, since) => {
        const early = game.reduce(state, TICK, Math.floor((since + at) / 2));
        const onTime = game.reduce(early.state, TICK, at);
        const step = game.reduce(onTime.state, action, at);
        const events = [...early.events, ...onTime.events, ...step.events];
        assertSame({ ...step, events }, game.reduce(state, action, at), 'A tick changed the result.');
        assertSame(onTime.refused, undefined, 'A tick was refused.');
      });
    },

    'a state survives JSON and is never mutated'() {
      forEveryMove((state, action, at) => {
        const copy = viaJson(state);
        const before = fc.stringify(state);
        assertSame(fc.stringify(copy), before, 'The state is not plain JSON.');
        assertSame(game.view(state), game.view(copy), 'A copy of the state looks different.');
        const step = game.reduce(state, action, at);
        assertSame(fc.stringify(state), before, 'The state was mutated.');
        assertSame(game.reduce(copy, action, at), step, 'A copy of the state plays differently.');
      });
    },

    'a refusal does no more than a tick'() {
      forEveryMove((state, action, at) => {
        const { refused, ...step } = game.reduce(state, action, at);
        const tick = game.reduce(state, TICK, at);
        if (refused) assertSame(step, tick, 'A refusal changed the game.');
        if (game.outcome(tick.state))
          assertSame(refused, 'game-over', 'A move after the end was not refused.');
      });
    },

    'no input makes a parser throw'() {
      const junk = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true });
      const property = fc.property(scripts, junk, (script, value) => {
        const play = playLive({ ...script, turns: script.turns.slice(0, 3) });
        const spoil = (model: object): unknown[] => [
          value,
          ...Object.keys(model).flatMap((key) => [value, [value]].map((bad) => ({ ...model, [key]: bad }))),
        ];
        const recording: Recording = play.recording;
        assertSame(
          game.parseOptions(play.options),
          { ok: true, value: play.options },
          'Parsed options changed.',
        );
        for (const input of spoil(play.options)) game.parseOptions(input);
        for (const input of spoil(sampler.action(play.state, createRandom(script.seed, ''))))
          game.parseAction(input);
        for (const input of spoil(recording)) replay(game, input);
      });
      fc.assert(property, SETTINGS);
    },
  };
}
