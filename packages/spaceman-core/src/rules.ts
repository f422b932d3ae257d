import { append, createRandom, type Step } from '@orbit-arcade/game-kit';
import type { SpacemanAction, SpacemanEvent, SpacemanReason } from './actions.js';
import { charactersOf, keyOf } from './alphabet.js';
import { languageOf, type Dealer } from './deal.js';
import {
  hiddenKeys,
  livesLeft,
  missesOf,
  whyNoHint,
  type Guessing,
  type SpacemanState,
  type WordResult,
} from './state.js';

type Move = Step<SpacemanState, SpacemanEvent, never>;

const POINTS_A_LIFE = 10;

function decide(state: Guessing, result: WordResult['result'], cause: SpacemanEvent): Move {
  const { options, round, entry, hints } = state;
  const won = result === 'won';
  const last = options.rounds === 'streak' ? !won : round === options.rounds;
  return {
    state: {
      ...state,
      phase: last ? 'over' : 'decided',
      score: state.score + (won ? livesLeft(state) * POINTS_A_LIFE : 0),
      results: append(state.results, { ...entry, result, misses: missesOf(state), hints }),
    },
    events: [cause, { type: won ? 'lift-off' : 'explosion' }],
  };
}

function guess(state: Guessing, typed: string): Move | SpacemanReason {
  const letter = charactersOf(typed)[0] === typed ? keyOf(typed, languageOf(state.options)) : null;
  if (letter === null || !state.keyboard.includes(letter)) return 'not-a-letter';
  if (state.guessed.includes(letter)) return 'already-guessed';

  const next = { ...state, guessed: [...state.guessed, letter] };
  const event = { type: state.keys.includes(letter) ? 'hit' : 'miss', letter } as const;
  if (hiddenKeys(next).length === 0) return decide(next, 'won', event);
  if (livesLeft(next) === 0) return decide(next, 'lost', event);
  return { state: next, events: [event] };
}

function hint(state: Guessing): Move | SpacemanReason {
  const refusal = whyNoHint(state);
  if (refusal) return refusal;
  const [letter = ''] = createRandom(state.seed, `hint:${state.round}:${state.hints}`).shuffle(
    hiddenKeys(state),
  );
  return {
    state: { ...state, guessed: [...state.guessed, letter], hints: state.hints + 1 },
    events: [{ type: 'hint', letter }],
  };
}

export function act(
  dealer: Dealer,
  state: SpacemanState,
  action: SpacemanAction,
  at: number,
): Move | SpacemanReason {
  if (action.type === 'next') {
    if (state.phase === 'guessing') return 'still-guessing';
    return { state: dealer.deal(state, state.round + 1, at), events: [{ type: 'new-word' }] };
  }
  if (state.phase !== 'guessing') return 'word-decided';
  return action.type === 'guess' ? guess(state, action.letter) : hint(state);
}

export function deadline(state: SpacemanState): number | null {
  return state.phase === 'guessing' ? state.endsAt : null;
}

export function expire(state: SpacemanState): Move {
  return decide(state as Guessing, 'lost', { type: 'time-up' });
}
