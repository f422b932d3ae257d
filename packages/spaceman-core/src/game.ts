import { defineGame, hash, pickEdition, reject, type Game, type LoadOptions } from '@orbit-arcade/game-kit';
import { loadAnswers, type AnswerPack } from '@orbit-arcade/words';
import { parseAction, type SpacemanAction, type SpacemanEvent, type SpacemanReason } from './actions.js';
import { createDealer } from './deal.js';
import { modeOf } from './mode.js';
import { parseOptions, type SpacemanOptions } from './options.js';
import { act, deadline, expire } from './rules.js';
import type { SpacemanState } from './state.js';
import { outcome, view, type SpacemanOutcome, type SpacemanView } from './view.js';

export type Spaceman = Game<
  SpacemanOptions,
  SpacemanState,
  SpacemanAction,
  SpacemanEvent,
  SpacemanReason,
  SpacemanView,
  SpacemanOutcome
>;

const EDITIONS = ['en-1'];

function assemble(pack: AnswerPack, edition: string): Spaceman {
  const dealer = createDealer(pack);
  return defineGame({
    id: 'spaceman',
    edition,
    parseOptions(input) {
      const parsed = parseOptions(input);
      if (!parsed.ok || parsed.value.words || dealer.pool(parsed.value).entries.length > 0) return parsed;
      const { difficulty, length } = parsed.value;
      const detail = { code: 'no-words', values: { difficulty, length } };
      return reject('no-words', `There are no ${difficulty} words of length ${length}.`, detail);
    },
    parseAction,
    mode: modeOf,
    deal: (options, seed): SpacemanState =>
      dealer.deal({ options, seed, keyboard: dealer.pool(options).keyboard, score: 0, results: [] }, 1, 0),
    act: (state, action, at) => act(dealer, state, action, at),
    deadline,
    expire,
    view,
    outcome,
  });
}

/** Spaceman with the English words, which are loaded once. */
export async function loadSpaceman({ edition }: LoadOptions = {}): Promise<Spaceman> {
  const name = pickEdition(EDITIONS, edition);
  return assemble(await loadAnswers(), name);
}

/** Spaceman with your own pools of words. Its edition is a hash of them. */
export function createSpaceman({ beginner = [], medium = [], expert = [] }: Partial<AnswerPack>): Spaceman {
  const pack = { beginner, medium, expert };
  return assemble(pack, `own-1-${hash(JSON.stringify(pack))}`);
}
