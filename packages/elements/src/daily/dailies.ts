import type { Daily, DailyOptions, Outcome } from '@orbit-arcade/game-kit';

/** A game's own dailies. */
export interface Dailies<Event = unknown, Result = Outcome> {
  /** A date's puzzle. Without this, a date gives only the seed. */
  loadDaily?(date: string, options: DailyOptions): Promise<Daily>;
  /** How a game went, in lines for sharing that spoil nothing. */
  storyOf?(events: readonly Event[], outcome: Result): string[];
  /** The name of the text for its score, if that is not `score`. */
  readonly scoreName?: string;
}
