// The `daily` attribute. It is fetched only for an element that has it.
import {
  dateOf,
  dayBefore,
  languageOfEdition,
  ReplayCursor,
  type Outcome,
  type Recording,
} from '@orbit-arcade/game-kit';
import type { ReactiveController } from 'lit';
import type { DailyParts } from '../chrome/chrome-game.js';
import type { Content } from '../design/content.js';
import { Language } from '../i18n/language.js';
import type { LifecycleEvent } from '../lifecycle/state.js';
import type { Dailies } from './dailies.js';
import { idOf, type SetPuzzle } from '../lifecycle/set-up.js';
import { FirstTries } from './first-tries.js';
import { textsFor } from './messages/index.js';
import { DailyScreens, type DailyGame, type Standing } from './screens.js';
import { loadDay, puzzleOf, type Day } from './puzzle.js';
import { styles } from './styles.js';

/** Timers stand still while a device sleeps, so one timer for midnight would be late. */
const CHECK_EVERY = 30_000;
/** After midnight, a first try is kept for this long since its last move. Then today's takes its place. */
const GRACE = 60 * 60_000;

function today(): string {
  return dateOf(new Date());
}

/** Says which day's puzzle an element plays, and keeps the record of first tries. */
export class EmbeddedDaily implements DailyParts, ReactiveController {
  readonly language: Language;
  readonly #game: DailyGame;
  readonly #screens: DailyScreens;
  #dailies: Dailies = {};
  #date = today();
  #day: Day | undefined;
  /** The date on which the game on show ended, if that was in this page. */
  #endedOn: string | undefined;
  #variant = 'firstTry';
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(game: DailyGame) {
    const { host, definition } = game;
    this.#game = game;
    this.#screens = new DailyScreens(game, () => this.#turnTo(today()));
    this.language = new Language(host, {
      ...textsFor(definition.texts),
      variant: () => this.#variant,
      inFront: () => definition.texts.inFront?.(),
    });
    host.addController(this);
  }

  /** `undefined` until the day and the language that are wanted have been loaded. */
  get puzzle(): SetPuzzle | undefined {
    const { host, definition } = this.#game;
    const day = this.#day;
    return day && this.#isWanted(day) ? puzzleOf(host, definition.options, day) : undefined;
  }

  /** Whether a game now is practice. A try that was begun is used up for any game but its own. */
  get isUsedUp(): boolean {
    const result = this.#tries.resultOn(this.#date);
    const isThatGame = result === 'started' && this.#game.isUnderWay && !this.#game.isPractice;
    return result !== undefined && !isThatGame;
  }

  async load(): Promise<void> {
    const { host, definition } = this.#game;
    const isFirst = !this.#day;
    [this.#dailies] = await Promise.all([definition.dailies?.() ?? {}, this.language.loaded]);
    while (!this.puzzle) {
      const day = await loadDay(host, this.#dailies, this.#date);
      if (this.#isWanted(day)) this.#day = day;
    }
    const yesterday = dayBefore(this.#date);
    const goesOn = this.#tries.isOpenSince(yesterday, Date.now() - GRACE) && !this.isUsedUp;
    if (!isFirst || !goesOn) return;
    this.#date = yesterday;
    await this.load();
  }

  follow(event: LifecycleEvent): void {
    const day = this.#day;
    if (event.type === 'replaced') this.#screens.reset();
    if (!day) return;
    if (event.type === 'ended') this.#endedOn = today();
    if (event.type === 'ended' && !event.isPractice && event.recording.seed === day.seed)
      this.#tries.record(day.date, event.outcome.score, this.#storyOf(event.recording, event.outcome));
    if (!('purpose' in event) || event.purpose !== 'scored') return;

    // A game that is being set aside is paused, which is a step with no move.
    const isPlayed = event.type === 'started' || (event.type === 'stepped' && event.step.action);
    if (isPlayed && this.#game.recording?.seed === day.seed) this.#tries.record(day.date, 'started');
    if (event.type !== 'quit') return;
    this.#tries.record(day.date, 'quit');
    this.#followCalendar();
  }

  caption(): string {
    const standing = this.#standing;
    return standing ? this.#screens.caption(standing) : '';
  }

  opening(): Content {
    const standing = this.#standing;
    return standing ? this.#screens.opening(standing) : '';
  }

  figures(): Content {
    const standing = this.#standing;
    return standing ? this.#screens.figures(standing) : '';
  }

  steps(leads: boolean): Content {
    const standing = this.#standing;
    return standing ? this.#screens.steps(standing, leads) : '';
  }

  hostConnected(): void {
    this.#timer = setInterval(this.#followCalendar, CHECK_EVERY);
    document.addEventListener('visibilitychange', this.#followCalendar);
    const sheets = this.#game.host.shadowRoot?.adoptedStyleSheets;
    if (styles.styleSheet && !sheets?.includes(styles.styleSheet)) sheets?.push(styles.styleSheet);
  }

  /** One drawing asks for many texts. */
  hostUpdate(): void {
    this.#variant = this.isUsedUp ? 'practice' : 'firstTry';
  }

  hostDisconnected(): void {
    clearInterval(this.#timer);
    document.removeEventListener('visibilitychange', this.#followCalendar);
  }

  /** A game that is under way at midnight goes on, and its ending stays until the player leaves it. */
  readonly #followCalendar = (): void => {
    const { isRunning, isPractice, isWatching, outcome } = this.#game;
    if (this.#date === today() || (isRunning && isPractice) || isWatching) return;
    const hasJustEnded = outcome && this.#endedOn === today();
    if (!hasJustEnded && !this.#tries.isOpenSince(this.#date, Date.now() - GRACE)) this.#turnTo(today());
  };

  #isWanted({ date, askedFor }: Day): boolean {
    return date === this.#date && askedFor === this.#game.host.edition;
  }

  #turnTo(date: string): void {
    this.#date = date;
    this.#game.host.requestUpdate();
  }

  get #tries(): FirstTries {
    const { host, setUps } = this.#game;
    const language = languageOfEdition(this.#day?.edition);
    return new FirstTries(setUps.store, idOf(host) + (language === 'en' ? '' : `-${language}`));
  }

  get #standing(): Standing | undefined {
    const [day, tries] = [this.#day, this.#tries];
    if (day?.date !== this.#date || this.#game.isWatching) return undefined;
    return {
      day,
      isToday: day.date === today(),
      result: tries.resultOn(day.date),
      scoreName: this.#game.text(this.#dailies.scoreName ?? 'score'),
      streak: () => tries.streakUpTo(today()),
      story: () => tries.storyOn(day.date),
    };
  }

  #storyOf(recording: Recording, outcome: Outcome): string[] | undefined {
    const engine = this.#game.current?.game;
    const cursor = engine && ReplayCursor.open(engine, recording);
    const events = cursor?.ok ? cursor.value.seek(recording.elapsed) : undefined;
    return events?.ok ? this.#dailies.storyOf?.(events.value, outcome) : undefined;
  }
}
