import { append, type Step } from '@orbit-arcade/game-kit';
import type { Lexicon } from '@orbit-arcade/words';
import type { WordfinderAction, WordfinderEvent, WordfinderReason } from './actions.js';
import { dealRack } from './deal.js';
import { plain, type WordfinderOptions } from './options.js';
import { canSpell, SHORTEST_WORD, WORDS_A_RACK, type WordfinderState } from './state.js';

type Move = Step<WordfinderState, WordfinderEvent, never>;

function nextRack(lexicon: Lexicon, state: WordfinderState, events: WordfinderEvent[]): Move {
  const rack = dealRack(lexicon, state.options, state.seed, state.rack.turn + 1);
  return {
    state: { ...state, rack, earlier: append(state.earlier, state.rack), rackCount: state.rackCount + 1 },
    events: [...events, { type: 'new-rack' }],
  };
}

function submit(lexicon: Lexicon, state: WordfinderState, word: string): Move | WordfinderReason {
  const { rack, options } = state;
  if (word.length < SHORTEST_WORD) return 'too-short';
  if (!canSpell(word, rack.letters)) return 'not-in-rack';
  if (options.ban.includes(word) || !(lexicon.has(word) || options.allow.includes(word))) return 'not-a-word';
  if (rack.found.includes(word)) return 'already-found';

  const found = [...rack.found, word];
  // Field by field, because spreading a state costs a scoreboard more than checking the word does.
  const next = {
    phase: state.phase,
    options,
    seed: state.seed,
    rack: { turn: rack.turn, letters: rack.letters, found },
    earlier: state.earlier,
    rackCount: state.rackCount,
    score: state.score + word.length,
    wordCount: state.wordCount + 1,
  };
  const events: WordfinderEvent[] = [
    { type: 'correct', word, points: word.length, usesEveryTile: word.length === options.letters },
  ];
  return found.length === WORDS_A_RACK ? nextRack(lexicon, next, events) : { state: next, events };
}

export function act(
  lexicon: Lexicon,
  state: WordfinderState,
  action: WordfinderAction,
): Move | WordfinderReason {
  if (action.type === 'submit') return submit(lexicon, state, plain(action.word));
  if (action.type === 'next') return nextRack(lexicon, state, []);
  if (state.options.minutes !== null) return 'timed-game';
  return { state: { ...state, phase: 'over' }, events: [{ type: 'finished' }] };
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
