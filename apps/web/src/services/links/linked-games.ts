// What arrives in a link is taken on no trust: these run it through its engine.
import {
  parseRecording,
  ReplayCursor,
  type Detail,
  type Outcome,
  type Recording,
} from '@orbit-arcade/game-kit';
import { loadEngine, loadEngineIn, type Listing } from '../../games/contract/listing.js';
import { editionOf } from '../../games/editions.js';
import { AppError, describeEngineError } from '../../lib/errors.js';
import { linksText } from '../../lib/messages/index.js';
import { LONGEST_TITLE } from '../storage/titles.js';
import { pack, unpack } from './packing.js';

export interface Finished {
  readonly recording: Recording;
  readonly outcome: Outcome;
  readonly mode: string;
  /** All that happened in it. */
  readonly events: readonly unknown[];
}

/** A game that someone has set up. `options` holds only what they fixed. */
export interface OwnGame {
  readonly title: string;
  readonly options: Readonly<Record<string, unknown>>;
  /** The language of the built-in words, unless that is English. */
  readonly wordsLanguage?: string | undefined;
}

function refuse(what: string, refusal: { readonly detail?: Detail }): AppError {
  return new AppError(`${what} ${describeEngineError(refusal)}`.trim());
}

export async function checkFinished(listing: Listing, input: unknown): Promise<Finished> {
  const parsed = parseRecording(input);
  if (!parsed.ok) throw new AppError(parsed.reason === 'newer-format' ? linksText.newer : linksText.mangled);
  const game = await loadEngine(listing, parsed.value.edition);
  if (!game) throw new AppError(linksText.unknownEdition({ game: listing.texts.title }));

  const opened = ReplayCursor.open(game, parsed.value);
  if (!opened.ok) throw refuse(linksText.doesNotCheckOut, opened);
  const played = opened.value.seek(Infinity);
  if (!played.ok) throw refuse(linksText.doesNotCheckOut, played);
  const { recording, options, outcome } = opened.value;
  if (!outcome) throw new AppError(linksText.unfinished);
  return { recording: { ...recording, options }, outcome, mode: game.mode(options), events: played.value };
}

/** The language of words goes among the options. */
export function packOwnGame({ title, options, wordsLanguage }: OwnGame): Promise<string> {
  return pack({ title, options: { ...options, wordsLanguage } });
}

export async function unpackOwnGame(listing: Listing, packed: string): Promise<OwnGame> {
  const { title, options: all } = Object(await unpack(packed)) as Partial<OwnGame>;
  if (typeof title !== 'string' || !all) throw new AppError(linksText.mangled);
  const { wordsLanguage, ...options } = all as Pick<OwnGame, 'wordsLanguage'>;
  if (wordsLanguage && !editionOf(listing.id, wordsLanguage)) throw new AppError(linksText.unknownWords);
  const parsed = (await loadEngineIn(listing, wordsLanguage)).parseOptions(options);
  if (!parsed.ok) throw refuse(linksText.badSetUp, parsed);
  return { title: title.slice(0, LONGEST_TITLE), options, ...(wordsLanguage && { wordsLanguage }) };
}
