import type { Step } from '@orbit-arcade/game-kit';
import type { PatternLightAction, PatternLightEvent, PatternLightReason } from './actions.js';
import { dealShowing } from './deal.js';
import { HEARTS, TRAINING_TURNS, type PatternLightState } from './state.js';

type Move = Step<PatternLightState, PatternLightEvent, never>;

/** Milliseconds that a light is on, and that the gap after it lasts. */
const PACES = { calm: [700, 300], normal: [490, 210], brisk: [300, 150] } as const;
const VERDICT_TIME = 900;

function watch(state: PatternLightState, at: number): Move {
  return { state: dealShowing(state, at), events: [{ type: 'watch' }] };
}

function show(state: PatternLightState, step: number, at: number): Move {
  if (step === state.pads.length * 2) {
    return { state: { ...state, phase: 'repeating', step: 0, until: null }, events: [{ type: 'your-turn' }] };
  }
  const [light, gap] = PACES[state.options.pace];
  const pad = padShownAt(state, step);
  return {
    state: { ...state, phase: 'showing', step, until: at + (pad === null ? gap : light) },
    events: pad === null ? [] : [{ type: 'light', pad }],
  };
}

/** The pad that a turn needs next. */
export function nextPad({ options, pads, step }: PatternLightState): number | null {
  return pads.at(options.order === 'forward' ? step : -1 - step) ?? null;
}

function climb(state: PatternLightState, isRight: boolean): PatternLightState {
  const { level, hearts, options } = state;
  if (!isRight) return { ...state, phase: hearts > 1 ? 'wrong' : 'over', hearts: hearts - 1 };
  return {
    ...state,
    phase: 'right',
    level: level + 1,
    hearts: Math.min(HEARTS, hearts + (options.regain ? 1 : 0)),
  };
}

function train(state: PatternLightState, isRight: boolean): PatternLightState {
  const { level, training: { turns, longest } = { turns: 0, longest: 0 } } = state;
  const verdict = isRight ? 'right' : 'wrong';
  return {
    ...state,
    phase: turns + 1 === TRAINING_TURNS ? 'over' : verdict,
    level: Math.max(1, level + (isRight ? 1 : -1)),
    training: { turns: turns + 1, longest: Math.max(longest, isRight ? level : 0) },
  };
}

function endTurn(state: PatternLightState, isRight: boolean, at: number): PatternLightState {
  const next = state.training ? train(state, isRight) : climb(state, isRight);
  return next.phase === 'over' ? next : { ...next, until: at + VERDICT_TIME };
}

function press(state: PatternLightState, pad: number, at: number): Move | PatternLightReason {
  if (state.phase !== 'repeating') return 'not-your-turn';
  if (pad !== nextPad(state))
    return { state: endTurn({ ...state, wrongPad: pad }, false, at), events: [{ type: 'wrong' }] };
  const next = { ...state, step: state.step + 1 };
  if (next.step < state.pads.length) return { state: next, events: [{ type: 'press', pad }] };
  return { state: endTurn(next, true, at), events: [{ type: 'press', pad }, { type: 'right' }] };
}

function reshow(state: PatternLightState, at: number): Move | PatternLightReason {
  if (state.reshowsLeft === 0) return 'no-reshows-left';
  if (state.phase === 'right' || state.phase === 'wrong') return 'nothing-to-reshow';
  return watch({ ...state, reshowsLeft: state.reshowsLeft - 1 }, at);
}

/** Even steps of a showing are lights, and odd ones are the gaps after them. */
export function padShownAt({ pads }: PatternLightState, step: number): number | null {
  return step % 2 === 0 ? (pads[step / 2] ?? null) : null;
}

export function act(
  state: PatternLightState,
  action: PatternLightAction,
  at: number,
): Move | PatternLightReason {
  return action.type === 'press' ? press(state, action.pad, at) : reshow(state, at);
}

export function expire(state: PatternLightState, at: number): Move {
  if (state.phase === 'watching') return show(state, 0, at);
  return state.phase === 'showing' ? show(state, state.step + 1, at) : watch(state, at);
}

/** A pause before the first light interrupts nothing, so it spends no reshow. */
export function onResume({ phase, reshowsLeft }: PatternLightState): PatternLightAction | null {
  return reshowsLeft > 0 && (phase === 'showing' || phase === 'repeating') ? { type: 'reshow' } : null;
}
