// A pupil's tries at each word, from their games.
import { verdictOf, wrongAttemptsOf } from '@orbit-arcade/game-kit';
import type { SpelledWord } from '@orbit-arcade/spaceman-core/review';
import { listingOf } from '../../../../games/listings.js';
import type { Game, PlayedWork } from '../client/class-client.js';

export interface Try {
  readonly game: Game;
  readonly mark: Game['marks'][number];
  /** Which of this pupil's tries at this word in this room it is, from 1. */
  readonly number: number;
}

/** Every try in those of some games that count, the earliest first. */
export function triesIn(games: readonly Game[]): Try[] {
  const counts = new Map<string, number>();
  return games
    .filter(({ counts }) => counts)
    .reverse()
    .sort((a, b) => a.beganAt - b.beganAt)
    .flatMap((game) =>
      game.marks.map((mark) => {
        const name = `${game.pupil} ${game.room} ${mark.word}`;
        const number = (counts.get(name) ?? 0) + 1;
        counts.set(name, number);
        return { game, mark, number };
      }),
    );
}

/** A word that a pupil has got wrong, over all their tries at writing it. */
export interface MissedWord {
  readonly word: string;
  tried: number;
  missed: number;
  readonly wrote: Set<string>;
  /** Whether they knew it at their latest try. */
  isKnownNow: boolean;
}

/** Those that are still wrong come first, and then those that were most often wrong. Guessing letters and copying do not count. */
export function missedWordsIn({ games, rooms }: PlayedWork, spelled: readonly SpelledWord[]): MissedWord[] {
  const words = new Map<string, MissedWord>();
  const ofSpelling = [...rooms.values()].filter(({ game, options }) =>
    listingOf(game).testsSpelling?.(options),
  );
  const ids = new Set(ofSpelling.map(({ id }) => id));
  for (const { mark } of triesIn(games.filter(({ room }) => ids.has(room)))) {
    if (verdictOf(mark) === 'neutral') continue;
    const tally = words.get(mark.word) ?? {
      word: mark.word,
      tried: 0,
      missed: 0,
      wrote: new Set(),
      isKnownNow: false,
    };
    words.set(mark.word, tally);
    tally.tried++;
    tally.isKnownNow = verdictOf(mark) === 'correct';
    if (!tally.isKnownNow) tally.missed++;
    for (const slip of wrongAttemptsOf(mark)) tally.wrote.add(slip);
  }
  // The latest try may have been in a review.
  for (const { word, tries } of spelled) {
    const tally = words.get(word);
    if (tally) tally.isKnownNow = tries.findLast(([, verdict]) => verdict !== 'neutral')?.[1] === 'correct';
  }
  return [...words.values()]
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => Number(a.isKnownNow) - Number(b.isKnownNow) || b.missed - a.missed);
}
