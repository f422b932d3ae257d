// A test: one attempt at each word, and no event that tells how it went.
import { append, type Step } from '@orbit-arcade/game-kit';
import type { SpacemanEvent } from './actions.js';
import type { Dealer } from './deal.js';
import { isRight } from './judge.js';
import { resultOf, type Guessing, type SpacemanState, type WordResult } from './state.js';

type Move = Step<SpacemanState, SpacemanEvent, never>;

const POINTS_A_WORD = 10;

function moveOn(dealer: Dealer, state: Guessing, played: WordResult, cause: SpacemanEvent, at: number): Move {
  const marked = {
    ...state,
    score: state.score + (played.result === 'won' ? POINTS_A_WORD : 0),
    results: append(state.results, played),
  };
  return state.round === state.options.rounds
    ? { state: { ...marked, phase: 'over' }, events: [cause, { type: 'test-over' }] }
    : { state: dealer.deal(marked, state.round + 1, at), events: [cause, { type: 'new-word' }] };
}

/** An empty text passes on the word. */
export function handIn(dealer: Dealer, state: Guessing, text: string, at: number): Move {
  const played = text
    ? resultOf(state, isRight(text, state) ? 'won' : 'lost', text)
    : resultOf(state, 'lost');
  return moveOn(dealer, state, { ...played, wasHandedIn: true }, { type: 'handed-in', text }, at);
}

export function runOutOfTime(dealer: Dealer, state: Guessing, at: number): Move {
  return moveOn(dealer, state, resultOf(state, 'lost'), { type: 'time-up' }, at);
}
