// What arrives in a link is taken on no trust: these run it through its engine.
import { parseRecording, replay, type Outcome, type Recording } from '@orbit-arcade/game-kit';
import type { Listing } from './games.js';
import { LinkError, MANGLED, unpack } from './links.js';

export interface Finished {
  readonly recording: Recording;
  readonly outcome: Outcome;
  readonly mode: string;
}

/** A game that someone has set up. `options` holds only what they fixed. */
export interface OwnGame {
  readonly title: string;
  readonly options: Readonly<Record<string, unknown>>;
}

export async function checkFinished(listing: Listing, input: unknown): Promise<Finished> {
  const parsed = parseRecording(input);
  if (!parsed.ok) throw new LinkError(parsed.message);
  const recording = parsed.value;
  const game = await listing.load({ edition: recording.edition }).catch((error: unknown) => {
    if (!(error instanceof RangeError)) throw error;
    throw new LinkError(
      `This game was played with an edition of ${listing.title} that this site does not have.`,
    );
  });
  const replayed = replay(game, recording);
  const options = game.parseOptions(recording.options);
  if (!replayed.ok) throw new LinkError(`This game does not check out. ${replayed.message}`);
  if (!replayed.value.outcome || !options.ok) throw new LinkError('This game was not finished.');
  return {
    recording: { ...recording, options: options.value },
    outcome: replayed.value.outcome,
    mode: game.mode(options.value),
  };
}

export async function unpackOwnGame(listing: Listing, packed: string): Promise<OwnGame> {
  const { title, options } = Object(await unpack(packed)) as Partial<OwnGame>;
  if (typeof title !== 'string' || !options) throw new LinkError(MANGLED);
  const parsed = (await listing.load({})).parseOptions(options);
  if (!parsed.ok) throw new LinkError(`This game is not set up right: ${parsed.message}`);
  return { title: title.slice(0, 60), options };
}
