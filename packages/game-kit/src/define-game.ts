import type { Game, Outcome, Step } from './game.js';

/** What a core supplies to `defineGame`. `Playing` is every state but the last. */
export interface Rules<
  Options extends object,
  State extends { readonly phase: string },
  Action extends { readonly type: string },
  Event,
  Reason extends string,
  View,
  Result extends Outcome,
  Playing = Exclude<State, { phase: 'over' }>,
> extends Omit<Game<Options, State, Action, Event, Reason, View, Result>, 'start' | 'reduce' | 'deadline'> {
  /** The first state, from options that have been parsed. */
  deal: (options: Options, seed: string) => State;
  /** When time alone next changes the state. A game with no clock leaves out both this and `expire`. */
  deadline?: (state: State) => number | null;
  /** What happens when the state's deadline, `at`, arrives. It must move the deadline on, or clear it. */
  expire?: (state: Playing, at: number) => Step<State, Event, never>;
  /** What a move does, or the reason for refusing it. */
  act: (state: Playing, action: Action, at: number) => Step<State, Event, never> | Reason;
}

/** Turns rules into a game: it adds option checks, the order of deadlines, and the refusal after `phase: 'over'`. */
export function defineGame<
  Options extends object,
  State extends { readonly phase: string },
  Action extends { readonly type: string },
  Event,
  Reason extends string,
  View,
  Result extends Outcome,
>(
  rules: Rules<Options, State, Action, Event, Reason, View, Result>,
): Game<Options, State, Action, Event, Reason | 'game-over', View, Result> {
  type Playing = Exclude<State, { phase: 'over' }>;
  const { deal, deadline = () => null, expire, act, ...contract } = rules;
  return {
    ...contract,
    deadline,

    start(options, seed) {
      const parsed = rules.parseOptions(options);
      if (!parsed.ok) throw new TypeError(parsed.message);
      if (typeof seed !== 'string') throw new TypeError('A seed must be a string.');
      return deal(parsed.value, seed);
    },

    reduce(state, action, at) {
      if (!Number.isSafeInteger(at) || at < 0)
        throw new RangeError(`Game time is whole milliseconds, not ${at}.`);
      const events: Event[] = [];
      for (let due = deadline(state); due !== null && due <= at; due = deadline(state)) {
        const step = expire?.(state as Playing, due);
        if (!step || deadline(step.state) === due)
          throw new Error('expire must move the deadline on, or clear it.');
        state = step.state;
        events.push(...step.events);
      }
      if (action.type === 'tick') return { state, events };

      const parsed = rules.parseAction(action);
      if (!parsed.ok) throw new TypeError(parsed.message);
      const step = state.phase === 'over' ? 'game-over' : act(state as Playing, parsed.value, at);
      if (typeof step === 'string') return { state, events, refused: step };
      return { state: step.state, events: [...events, ...step.events] };
    },
  };
}
