import { actionParser, choiceOf, createRandom, defineGame, oneOf, parseFields } from '@orbit-arcade/game-kit';

const TIME = 90_000;

export interface Options {
  size: 3 | 4;
}
export interface State {
  phase: 'playing' | 'over';
  size: number;
  lit: boolean[];
  presses: number;
}
export interface Action {
  type: 'press';
  place: number;
}
export type Event = { type: 'flipped' | 'all-lit' | 'time-up' };
export type Refusal = 'no-such-lantern';
export interface View {
  size: number;
  lit: boolean[];
  presses: number;
  endsAt: number;
}

export const OPTIONS = { size: choiceOf([3, 4], 3) };

/** A press flips a lantern, and those beside, above and below it. */
function flip(lit: boolean[], size: number, pressed: number): boolean[] {
  const stepsTo = (place: number): number =>
    Math.abs((place % size) - (pressed % size)) +
    Math.abs(Math.floor(place / size) - Math.floor(pressed / size));
  return lit.map((isLit, place) => (stepsTo(place) <= 1 ? !isLit : isLit));
}

export const lanterns = defineGame<Options, State, Action, Event, Refusal, View, { score: number }>({
  id: 'lanterns',
  edition: '1',
  parseOptions: (input) => parseFields(input, OPTIONS),
  parseAction: actionParser<Action>({ press: { place: oneOf([], [0, 15]) } }),
  mode: ({ size }) => `${size}x${size}`,

  deal({ size }, seed) {
    // Going backwards from a lit board makes sure that there is a way to light it.
    const places = Array.from({ length: size * size }, (_, place) => place);
    const presses = createRandom(seed, 'board').shuffle(places).slice(0, size);
    const lit = presses.reduce(
      (board, place) => flip(board, size, place),
      places.map(() => true),
    );
    return { phase: 'playing', size, lit, presses: 0 };
  },

  act(state, { place }) {
    if (place >= state.lit.length) return 'no-such-lantern';
    const lit = flip(state.lit, state.size, place);
    const isWon = lit.every(Boolean);
    return {
      state: { ...state, phase: isWon ? 'over' : 'playing', lit, presses: state.presses + 1 },
      events: [{ type: isWon ? 'all-lit' : 'flipped' }],
    };
  },

  deadline: ({ phase }) => (phase === 'over' ? null : TIME),
  expire: (state) => ({ state: { ...state, phase: 'over' }, events: [{ type: 'time-up' }] }),

  view: ({ size, lit, presses }) => ({ size, lit, presses, endsAt: TIME }),
  outcome({ phase, size, lit, presses }) {
    if (phase !== 'over') return null;
    return { score: lit.every(Boolean) ? Math.max(10, 100 - 5 * (presses - size)) : 0 };
  },
});

export type Lanterns = typeof lanterns;
