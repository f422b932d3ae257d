import {
  defineGame,
  hash,
  languageOfEdition,
  pickEdition,
  reject,
  type Game,
  type LoadOptions,
} from '@orbit-arcade/game-kit';
import { loadAnswers, WORD_EDITIONS, type AnswerPack } from '@orbit-arcade/words';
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

/** The second English edition has the words of the first, and rules that are fair to every alphabet. */
const EDITIONS = [...WORD_EDITIONS, 'en-2'];

/** `first` names the edition that has this pack and the first rules, if there was one. */
function assemble(pack: AnswerPack, edition: string, first?: string): Spaceman {
  const hasFirstRules = edition === first;
  const language = languageOfEdition(edition);
  const dealer = createDealer(pack, { language, hasFirstRules });
  const earlier = first && !hasFirstRules ? assemble(pack, first, first) : undefined;
  return defineGame({
    id: 'spaceman',
    edition,
    stepBack: (wanted) => (wanted === first ? earlier : undefined),
    parseOptions(input) {
      const parsed = parseOptions(input);
      if (!parsed.ok || parsed.value.words || dealer.pool(parsed.value).entries.length > 0) return parsed;
      const { difficulty, length } = parsed.value;
      const detail = { code: 'no-words', values: { difficulty, length } };
      return reject('no-words', `There are no ${difficulty} words of length ${length}.`, detail);
    },
    parseAction,
    mode: (options) => modeOf(options, language),
    deal: (options, seed): SpacemanState =>
      dealer.deal({ options, seed, keyboard: dealer.pool(options).keyboard, score: 0, results: [] }, 1, 0),
    act: (state, action, at) => act(dealer, state, action, at),
    deadline,
    expire,
    view,
    outcome,
  });
}

/** Spaceman with an edition's words, which are loaded once. */
export async function loadSpaceman({ edition = 'en-2' }: LoadOptions = {}): Promise<Spaceman> {
  if (languageOfEdition(pickEdition(EDITIONS, edition)) === 'en')
    return assemble(await loadAnswers(), edition, 'en-1');
  return assemble(await loadAnswers({ edition }), edition);
}

/** Spaceman with your own pools of words. Its edition is a hash of them. */
export function createSpaceman({ beginner = [], medium = [], expert = [] }: Partial<AnswerPack>): Spaceman {
  const pack = { beginner, medium, expert };
  const fingerprint = hash(JSON.stringify(pack));
  return assemble(pack, `own-2-${fingerprint}`, `own-1-${fingerprint}`);
}
