import { append, createRandom, type Step } from '@orbit-arcade/game-kit';
import type { SpacemanAction, SpacemanEvent, SpacemanReason } from './actions.js';
import { charactersOf, keyOf } from './alphabet.js';
import type { Dealer } from './deal.js';
import { isRight } from './judge.js';
import {
  comparedSpelling,
  LONGEST_ATTEMPT,
  markedPlaces,
  markedSpelling,
  plainSpelling,
} from './spelling.js';
import {
  hiddenKeys,
  hiddenPlaces,
  livesLeft,
  resultOf,
  whyNoHint,
  type Guessing,
  type SpacemanState,
  type Spelling,
  type WordResult,
} from './state.js';
import { handIn, runOutOfTime } from './spelling-test.js';

type Move = Step<SpacemanState, SpacemanEvent, never>;

const POINTS_A_LIFE = 10;

function decide(state: Guessing, result: WordResult['result'], cause: SpacemanEvent): Move {
  const { options, round } = state;
  const won = result === 'won';
  const last = options.rounds === 'streak' ? !won : round === options.rounds;
  return {
    state: {
      ...state,
      phase: last ? 'over' : 'decided',
      score: state.score + (won ? livesLeft(state) * POINTS_A_LIFE : 0),
      results: append(
        state.results,
        resultOf(state, result, cause.type === 'spelled' ? cause.text : undefined),
      ),
    },
    events: [cause, { type: won ? 'lift-off' : 'explosion' }],
  };
}

/** An early reader copies the word first, with no clock. */
function lose(state: Guessing, cause: SpacemanEvent): Move {
  const { spelling, options } = state;
  if (!spelling || !options.input) return decide(state, 'lost', cause);
  return {
    state: { ...state, endsAt: null, spelling: { ...spelling, isCopying: true } },
    events: [cause, { type: 'copy' }],
  };
}

function guess(state: Guessing, typed: string): Move | SpacemanReason {
  if (state.spelling) return 'wrong-task';
  const letter = charactersOf(typed)[0] === typed ? (keyOf(typed, state.writing) ?? typed) : null;
  if (letter === null || !state.keyboard.includes(letter)) return 'not-a-letter';
  if (state.guessed.includes(letter)) return 'already-guessed';

  const next = { ...state, guessed: [...state.guessed, letter] };
  const event = { type: state.keys.includes(letter) ? 'hit' : 'miss', letter } as const;
  if (hiddenKeys(next).length === 0) return decide(next, 'won', event);
  if (livesLeft(next) === 0) return decide(next, 'lost', event);
  return { state: next, events: [event] };
}

function spell(dealer: Dealer, state: Guessing, typed: string, at: number): Move | SpacemanReason {
  const { spelling, writing } = state;
  const text = typed.trim().normalize();
  if (!spelling) return 'wrong-task';
  if (text.length > LONGEST_ATTEMPT) return 'too-long';
  if (state.options.task === 'test') return handIn(dealer, state, text, at);
  if (!text) return 'empty-attempt';
  if (spelling.isCopying)
    return isRight(text, state) ? decide(state, 'lost', { type: 'copied' }) : 'not-copied';
  if (isRight(text, state)) return decide(state, 'won', { type: 'spelled', text });
  if (spelling.wrong.some((other) => comparedSpelling(other, writing) === comparedSpelling(text, writing)))
    return 'already-tried';

  const next = { ...state, spelling: { ...spelling, wrong: [...spelling.wrong, text] } };
  const event = { type: 'misspelled', text } as const;
  return livesLeft(next) === 0 ? lose(next, event) : { state: next, events: [event] };
}

/** Uncovers the first place that the last attempt had wrong, or else the first that is still hidden. */
function hintSpelling(state: Guessing, spelling: Spelling): Move {
  const { entry, writing } = state;
  const wanted = charactersOf(plainSpelling(entry.word, writing));
  const written = charactersOf(markedSpelling(spelling.wrong.at(-1) ?? '', writing));
  const hidden = hiddenPlaces(state, spelling);
  const mistaken = markedPlaces(entry.word, writing).filter((place, step) => written[step] !== wanted[place]);
  const place = hidden.find((each) => mistaken.includes(each)) ?? hidden[0] ?? 0;
  return {
    state: {
      ...state,
      spelling: { ...spelling, uncovered: [...spelling.uncovered, place] },
      hints: state.hints + 1,
    },
    events: [{ type: 'hint', letter: wanted[place] ?? '' }],
  };
}

function show(state: Guessing): Move | SpacemanReason {
  const { spelling, options } = state;
  if (!spelling || options.cue !== 'listen') return 'wrong-task';
  if (spelling.isShown || spelling.isCopying) return 'already-shown';
  return { state: { ...state, spelling: { ...spelling, isShown: true } }, events: [{ type: 'shown' }] };
}

function tellTopic(state: Guessing): Move | SpacemanReason {
  if (!state.options.topic) return 'no-topic';
  if (state.isTopicTold) return 'already-shown';
  return { state: { ...state, isTopicTold: true }, events: [{ type: 'topic' }] };
}

function hint(state: Guessing): Move | SpacemanReason {
  const refusal = whyNoHint(state);
  if (refusal) return refusal;
  if (state.spelling) return hintSpelling(state, state.spelling);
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
  if (action.type === 'spell') return spell(dealer, state, action.text, at);
  if (action.type === 'show') return show(state);
  if (action.type === 'topic') return tellTopic(state);
  return action.type === 'guess' ? guess(state, action.letter) : hint(state);
}

export function deadline(state: SpacemanState): number | null {
  return state.phase === 'guessing' ? state.endsAt : null;
}

export function expire(dealer: Dealer, state: Guessing, at: number): Move {
  return state.options.task === 'test' ? runOutOfTime(dealer, state, at) : lose(state, { type: 'time-up' });
}
