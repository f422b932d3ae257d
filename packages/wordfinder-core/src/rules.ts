import { append, type Step } from '@orbit-arcade/game-kit';
import { plainLetters, type Lexicon } from '@orbit-arcade/words';
import type { WordfinderAction, WordfinderEvent, WordfinderReason } from './actions.js';
import { dealRack } from './deal.js';
import type { WordfinderOptions } from './options.js';
import { countFilled, slotToHint } from './puzzle.js';
import { canSpell, SHORTEST_WORD, WORDS_A_RACK, type WordfinderState } from './state.js';

type Move = Step<WordfinderState, WordfinderEvent, never>;

function nextRack(lexicon: Lexicon, state: WordfinderState, events: WordfinderEvent[]): Move {
  const rack = dealRack(lexicon, state.options, state.seed, state.rack.turn + 1);
  return {
    state: { ...state, rack, earlier: append(state.earlier, state.rack), rackCount: state.rackCount + 1 },
    events: [...events, { type: 'new-rack' }],
  };
}

function finish(state: WordfinderState, events: WordfinderEvent[]): Move {
  return { state: { ...state, phase: 'over' }, events: [...events, { type: 'finished' }] };
}

function hint(state: WordfinderState): Move | WordfinderReason {
  if (state.options.goal !== 'all') return 'no-hints';
  const slot = slotToHint(state);
  if (!slot) return 'nothing-to-hint';
  const place = state.slots.indexOf(slot);
  return {
    state: { ...state, slots: state.slots.with(place, { ...slot, hints: slot.hints + 1 }) },
    events: [{ type: 'hint', slot: place, letter: slot.word.charAt(slot.hints) }],
  };
}

function submit(lexicon: Lexicon, state: WordfinderState, word: string): Move | WordfinderReason {
  const { rack, options } = state;
  if (word.length < SHORTEST_WORD) return 'too-short';
  if (!canSpell(word, rack.letters)) return 'not-in-rack';
  if (options.ban.includes(word) || !(lexicon.has(word) || options.allow.includes(word))) return 'not-a-word';
  if (rack.found.includes(word)) return 'already-found';

  const found = [...rack.found, word];
  const points = word.length - (state.slots.find((slot) => slot.word === word)?.hints ?? 0);
  // Field by field, because spreading a state costs a scoreboard more than checking the word does.
  const next = {
    phase: state.phase,
    options,
    seed: state.seed,
    rack: { turn: rack.turn, letters: rack.letters, found },
    earlier: state.earlier,
    slots: state.slots,
    rackCount: state.rackCount,
    score: state.score + points,
    wordCount: state.wordCount + 1,
  };
  const events: WordfinderEvent[] = [
    { type: 'correct', word, points, usesEveryTile: word.length === options.letters },
  ];
  if (options.goal === 'all')
    return countFilled(next) === next.slots.length ? finish(next, events) : { state: next, events };
  return found.length === WORDS_A_RACK ? nextRack(lexicon, next, events) : { state: next, events };
}

export function act(
  lexicon: Lexicon,
  state: WordfinderState,
  action: WordfinderAction,
): Move | WordfinderReason {
  const { goal, minutes } = state.options;
  switch (action.type) {
    case 'submit':
      return submit(lexicon, state, plainLetters(action.word, lexicon.alphabet));
    case 'next':
      return goal === 'all' ? 'one-rack' : nextRack(lexicon, state, []);
    case 'hint':
      return hint(state);
    case 'finish':
      return minutes === null ? finish(state, []) : 'timed-game';
  }
}

export function endOf({ minutes }: WordfinderOptions): number | null {
  return minutes && minutes * 60_000;
}

export function deadline(state: WordfinderState): number | null {
  return state.phase === 'playing' ? endOf(state.options) : null;
}

export function expire(state: WordfinderState): Move {
  return { state: { ...state, phase: 'over' }, events: [{ type: 'time-up' }] };
}
