import type { Content } from '../design/content.js';
import { Announcer } from '../feedback/announcer.js';
import { Cues } from '../feedback/cues.js';
import type { Values } from '../i18n/format.js';
import { Language } from '../i18n/language.js';
import type { AnyOptionTable, GameHost } from '../input/attributes.js';
import type { Notice } from '../lifecycle/events.js';
import type { GameError, Variation } from '../lifecycle/state.js';
import type { StorageError } from '../storage/local-store.js';
import { Appearance } from './appearance.js';
import { FirstPaint } from './fonts.js';
import { Windows, type CoveredGame } from './windows.js';

/** What a daily adds to the box. */
export interface DailyParts {
  caption(): string;
  /** For the start screen. */
  opening(): Content;
  /** For the results, beside the score. */
  figures(): Content;
  /** For the results. With `leads`, one of them may stand out. */
  steps(leads: boolean): Content;
}

/** What the chrome draws from and acts on. The controller is one. A game's own code sees only a `GameContext`. */
export interface ChromeGame extends CoveredGame {
  readonly host: GameHost;
  readonly definition: CoveredGame['definition'] & {
    readonly options: AnyOptionTable;
    pauseNote?(): string;
  };
  readonly announcer: Announcer;
  readonly appearance: Appearance;
  readonly cues: Cues;
  readonly daily: DailyParts | undefined;
  readonly firstPaint: FirstPaint;
  readonly language: Language;
  readonly windows: Windows;
  readonly presenter: {
    readonly isFromElsewhere: boolean;
    describe(error: GameError): Omit<Notice, 'kind'>;
  };
  readonly storageError: StorageError | undefined;
  readonly isCovered: boolean;
  readonly awaitsDaily: boolean;
  text(name: string, values?: Values): string;
  start(variation?: Variation): Promise<void>;
  readBoard(): void;
}
