import {
  accept,
  defineGame,
  hash,
  languageOfEdition,
  pickEdition,
  reject,
  type Game,
  type LoadOptions,
  type Parsed,
} from '@orbit-arcade/game-kit';
import { loadAnswers, loadHomophones, type AnswerPack } from '@orbit-arcade/words';
import { parseAction, type SpacemanAction, type SpacemanEvent, type SpacemanReason } from './actions.js';
import type { Rules } from './alphabet.js';
import { createDealer, type BuiltInWords } from './deal.js';
import { modeOf } from './mode.js';
import { parseOptions, type SpacemanOptions } from './options.js';
import { act, deadline, expire } from './rules.js';
import type { Guessing, SpacemanState } from './state.js';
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

/** What `loadSpaceman` takes. */
export interface SpacemanLoadOptions extends LoadOptions {
  /**
   * The clue to each built-in English word, for spelling by `listen` or `clue`. Left out, their meanings are fetched,
   * which is 350 kB. Only `view` reads it, so an empty one will do for guessing, own lists and checking recordings.
   */
  readonly meanings?: ReadonlyMap<string, string>;
}

/** Each edition's rules, oldest first. The third rules deal the second edition of the words. */
const EDITIONS: Readonly<Record<string, Rules>> = {
  'en-1': 1,
  'en-2': 2,
  'es-1': 2,
  'fr-1': 2,
  'es-2': 3,
  'fr-2': 3,
  'en-3': 3,
};

type Words = Omit<BuiltInWords, 'writing'> & {
  readonly language: string;
  /** What the earlier rules deal, if that is not `pack`. */
  readonly earlierPack?: AnswerPack;
  /** Whether the pack's own clues are only topics, which do not tell one word from another. */
  readonly hasTopics?: boolean;
};

/** `editions` are all of this language, so that a recording of an earlier one can be played too. */
function assemble(words: Words, edition: string, editions: Readonly<Record<string, Rules>>): Spaceman {
  const { language, earlierPack } = words;
  const rules = editions[edition] ?? 3;
  const { pack, meanings, homophones, hasTopics }: Words =
    rules < 3 ? { language, pack: earlierPack ?? words.pack } : words;
  const dealer = createDealer({ pack, writing: { language, rules }, meanings, homophones });
  const earlier = new Map(
    Object.keys(editions)
      .filter((name) => (editions[name] ?? 3) < rules)
      .map((name) => [name, assemble(words, name, editions)]),
  );

  function parseForPack(input: unknown): Parsed<SpacemanOptions> {
    const parsed = parseOptions(input);
    if (!parsed.ok || parsed.value.words) return parsed;
    const { cue, ...withoutCue } = parsed.value;
    const options = cue === 'clue' && hasTopics && !meanings ? withoutCue : parsed.value;
    if (dealer.pool(options).entries.length > 0) return accept(options);
    const { difficulty, length } = options;
    const detail = { code: 'no-words', values: { difficulty, length } };
    return reject('no-words', `There are no ${difficulty} words of length ${length}.`, detail);
  }

  function meaningIn({ options, entry }: SpacemanState): string | undefined {
    return meanings && options.cue && !options.words ? (meanings.get(entry.word) ?? '') : undefined;
  }

  return defineGame({
    id: 'spaceman',
    edition,
    stepBack: (wanted) => earlier.get(wanted),
    parseOptions: parseForPack,
    parseAction,
    mode: (options) => modeOf(options, language),
    deal: (options, seed): SpacemanState =>
      dealer.deal({ options, seed, keyboard: dealer.pool(options).keyboard, score: 0, results: [] }, 1, 0),
    act: (state, action, at) => act(dealer, state, action, at),
    deadline,
    expire: (state, at) => expire(dealer, state as Guessing, at),
    view: (state) => view(state, meaningIn(state)),
    outcome,
  });
}

async function loadMeanings(): Promise<ReadonlyMap<string, string>> {
  return (await import('@orbit-arcade/words/definitions')).loadMeanings();
}

/** Spaceman with an edition's words, which are loaded once. */
export async function loadSpaceman({
  edition: wanted,
  meanings,
}: SpacemanLoadOptions = {}): Promise<Spaceman> {
  const edition = pickEdition(Object.keys(EDITIONS), wanted);
  const language = languageOfEdition(edition);
  const editions = Object.entries(EDITIONS).filter(([name]) => languageOfEdition(name) === language);
  const hasCues = (EDITIONS[edition] ?? 0) >= 3;
  const [pack, earlierPack, cues] = await Promise.all([
    loadAnswers({ edition: `${language}-2` }),
    loadAnswers({ edition: `${language}-1` }),
    hasCues && loadCues(language, meanings),
  ]);
  return assemble(
    { pack, earlierPack, language, hasTopics: true, ...cues },
    edition,
    Object.fromEntries(editions),
  );
}

/** Only the English words have meanings. */
async function loadCues(
  language: string,
  meanings: ReadonlyMap<string, string> | undefined,
): Promise<Pick<Words, 'meanings' | 'homophones'>> {
  if (language === 'en') return { meanings: meanings ?? (await loadMeanings()) };
  return { homophones: await loadHomophones(language) };
}

/** Spaceman with your own pools of words. Its edition is a hash of them. */
export function createSpaceman({ beginner = [], medium = [], expert = [] }: Partial<AnswerPack>): Spaceman {
  const pack = { beginner, medium, expert };
  const nameOf = (rules: Rules): string => `own-${rules}-${hash(JSON.stringify(pack))}`;
  const editions = Object.fromEntries(([1, 2, 3] as const).map((rules) => [nameOf(rules), rules]));
  return assemble({ pack, language: 'en' }, nameOf(3), editions);
}
