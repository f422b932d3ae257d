// How far the player has got with one word. It is saved beside the game, so a reload uncovers nothing.
import type { SpacemanView } from '@orbit-arcade/spaceman-core';
import type { SpellingContext } from './messages/index.js';

/** Far past what the rules take, so that they can say why a long attempt is refused. */
export const LONGEST_DRAFT = 200;

interface Progress {
  readonly round: number;
  readonly isCovered: boolean;
  readonly draft: string;
}

export function progressOf({ view, layout }: SpellingContext): Progress {
  const round = view?.round ?? 0;
  const saved = layout as Partial<Progress> | null | undefined;
  if (saved?.round !== round) return { round, isCovered: false, draft: '' };
  return {
    round,
    isCovered: saved.isCovered === true,
    draft: typeof saved.draft === 'string' ? saved.draft : '',
  };
}

/** Writing anything covers the word. */
export function write(game: SpellingContext, draft: string): void {
  game.save({ ...progressOf(game), isCovered: true, draft: draft.slice(0, LONGEST_DRAFT) });
}

/** Begins the word again, with nothing written. */
export function uncover(game: SpellingContext): void {
  game.save({ ...progressOf(game), isCovered: false, draft: '' });
}

/** The word, if it is on show. A replay shows it throughout, as nobody is being tested. */
export function shownWord(game: SpellingContext, { spelling }: SpacemanView): string | null {
  const isLooking = spelling?.cue === 'look' && (spelling.isCopying ?? !progressOf(game).isCovered);
  return isLooking || game.status === 'watching' ? (spelling?.prompt ?? null) : null;
}
