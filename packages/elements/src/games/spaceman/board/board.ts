import type { Typing } from '../../../chrome/typing.js';
import type { Meaning } from '../../../host/meaning.js';
import type { SpacemanContext } from './descriptions.js';

/** What the last move brought. */
export interface Says {
  readonly text: string;
  readonly tone: string;
  readonly letter?: string;
}

/** What every part of the stage is drawn from. */
export interface Board {
  readonly game: SpacemanContext;
  readonly typing: Typing;
  readonly meaning: Meaning;
  /** The clues to the built-in words, if they have been fetched. */
  readonly meanings: ReadonlyMap<string, string>;
  readonly says: Says | undefined;
}
