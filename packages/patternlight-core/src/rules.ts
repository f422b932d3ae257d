import type { Step } from '@orbit-arcade/game-kit';
import type { PatternLightAction, PatternLightEvent, PatternLightReason } from './actions.js';
import { dealShowing } from './deal.js';
import { HEARTS, type PatternLightState } from './state.js';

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

function press(state: PatternLightState, pad: number, at: number): Move | PatternLightReason {
  if (state.phase !== 'repeating') return 'not-your-turn';
  const { options, pads, step } = state;
  const until = at + VERDICT_TIME;

  if (pad !== nextPad(state)) {
    const hearts = state.hearts - 1;
    const next = hearts > 0 ? ({ phase: 'wrong', until } as const) : ({ phase: 'over' } as const);
    return { state: { ...state, ...next, hearts }, events: [{ type: 'wrong' }] };
  }
  if (step + 1 < pads.length)
    return { state: { ...state, step: step + 1 }, events: [{ type: 'press', pad }] };

  const hearts = Math.min(HEARTS, state.hearts + (options.regain ? 1 : 0));
  return {
    state: { ...state, phase: 'right', level: state.level + 1, hearts, until },
    events: [{ type: 'press', pad }, { type: 'right' }],
  };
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
