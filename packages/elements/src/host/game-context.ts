import type { Game } from '@orbit-arcade/game-kit';
import type { Cue, Cues } from '../feedback/cues.js';
import type { Values } from '../i18n/format.js';
import type { Language } from '../i18n/language.js';
import type { LifecycleState, Variation } from '../lifecycle/state.js';
import type { WinningRun } from '../lifecycle/winning-run.js';
import type { Preferences } from '../storage/preferences.js';
import type { GameUi } from './game-ui.js';

interface GameCues {
  give(cue: Cue): void;
  /** @internal */
  readonly answerFirst: Cues['answerFirst'];
  /** @internal */
  readonly afterAnswer: Cues['afterAnswer'];
  /** @internal */
  readonly whenAnswered: Cues['whenAnswered'];
  /** @internal */
  readonly stopMotion: Cues['stopMotion'];
  /** @internal */
  readonly forgetSpeech: Cues['forgetSpeech'];
}

/** All that a game's own code is given. Loading, saving, pausing, replays, windows and events are done for it. */
export interface GameContext<Engine extends Game = Game, Name extends string = string> {
  /** What the player may see of the game on show, live or watched. It is `null` before a game. */
  readonly view: ReturnType<Engine['view']> | null;
  readonly outcome: ReturnType<Engine['outcome']> | null;
  /** @internal The engine and its state, for what a view leaves out. */
  readonly current: { readonly game: Engine; readonly state: ReturnType<Engine['start']> } | undefined;
  /** The options of the game on show, or else of the next one. */
  readonly options: Parameters<Engine['mode']>[0] | undefined;
  /** @internal */
  readonly nextOptions: Parameters<Engine['mode']>[0] | null;
  /** Milliseconds until the view's `endsAt`. */
  readonly timeLeft: number | null;
  readonly status: LifecycleState['phase'];
  /** @internal */
  readonly isLesson: boolean;
  /** Whether the game on show began as practice. */
  readonly isPractice: boolean;
  /** @internal Whether a window, a pause or an error stands in the stage's place. */
  readonly isCovered: boolean;

  dispatch(action: Exclude<Parameters<Engine['reduce']>[1], { type: 'tick' }>): void;
  /** @internal */
  start(variation?: Variation): Promise<void>;
  quit(): void;
  /** Plain JSON that is saved beside the moves, such as where the tiles lie. It has not been checked. */
  readonly layout: unknown;
  save(layout: unknown): void;
  /** @internal Wins in a row, in the mode on show. */
  readonly winningRun: WinningRun;
  /** @internal Has the view made again, when the engine has learned more than it knew. */
  forgetView(): void;

  text(name: Name, values?: Values): string;
  /** @internal The language of the game's texts, and that of the page around it. */
  readonly language: Pick<Language, 'shown' | 'around'>;
  /** @internal */
  readonly wordsLanguage: string;
  /** Speech, sound and motion. */
  readonly cues: GameCues;
  /** @internal */
  readonly preferences: Preferences;
  readonly ui: GameUi;
}
