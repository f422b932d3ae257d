import { sentences } from '@orbit-arcade/elements/i18n';
import type { Answer } from '@orbit-arcade/game-kit';
import type { GameElement } from '../../game-host/game-element.js';
import { decodeBookmark, encodeBookmark, type GradedGame } from './bookmark.js';
import type { scormText } from './messages/index.js';
import { moveLogOf } from './move-log.js';
import type { EarlierWork, Platform } from './platform.js';

/** What a SCORM package adds. */
export interface ScormSetUp {
  /** Out of 100. */
  readonly passMark: number;
  /** How a game becomes a grade, in words. */
  readonly scale: string;
  readonly texts: typeof scormText;
}

export type Assignment = ScormSetUp & GradedGame;

/** A commit often holds the page up until the server answers, so moves that decide nothing share one. */
const BETWEEN_COMMITS = 5000;
const BETWEEN_LOOKS = 250;

/** Only full marks are given 100. */
function percentOf(share: number): number {
  return share >= 1 ? 100 : Math.min(99, Math.round(share * 100));
}

/** Reports a game to a learning platform, and keeps the pupil's place there. The best finished game is the grade, or of a test the first. */
export class Reporter {
  readonly #assignment: Assignment;
  readonly #element: GameElement;
  readonly #platform: Platform;
  readonly #show: (status: string) => void;
  #passMark: number;
  #grade: number | undefined;
  #bookmark = '';
  /** How many words of the game on show have been handed to the platform. */
  #answers = 0;
  /** How many of them are not marked. */
  #unmarked = 0;
  #isPractice = false;
  #hasLostBookmark = false;
  #isBookmarkTooLong = false;
  /** A platform refuses every call once it has been left, and a closing page pauses its game after that. */
  #isReporting = false;
  /** The view when the game was last read. */
  #view: unknown;
  #commitTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    assignment: Assignment,
    element: GameElement,
    platform: Platform,
    show: (status: string) => void,
  ) {
    this.#assignment = assignment;
    this.#element = element;
    this.#platform = platform;
    this.#show = show;
    this.#passMark = assignment.passMark;
  }

  async begin({ bookmark, passMark, givesCredit }: EarlierWork): Promise<void> {
    addEventListener('pagehide', () => this.#leave());
    // The visit has been closed, so a page that comes back from the browser's cache must begin another.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
    this.#passMark = passMark ?? this.#passMark;
    this.#bookmark = bookmark;
    if (bookmark) await this.#restore(bookmark).catch(() => (this.#hasLostBookmark = true));

    this.#isReporting = givesCredit;
    if (!givesCredit) this.#show(this.#assignment.texts.noCredit);
    this.#listen();
    this.#reportNow();
  }

  async #restore(bookmark: string): Promise<void> {
    const { game, grading } = this.#assignment;
    const recording = decodeBookmark(this.#assignment, bookmark);
    await this.#element.restore(recording);
    this.#answers = grading.answersOf?.(moveLogOf(game, recording).state).length ?? 0;
  }

  #listen(): void {
    const element = this.#element;
    element.addEventListener('game-start', ({ detail }) => {
      this.#isPractice = detail.isPractice ?? false;
      this.#hasLostBookmark = false;
      this.#answers = 0;
      this.#reportNow();
    });
    addEventListener('online', () => this.#reportNow());
    // A platform's requests may not get out once its page has begun to close.
    addEventListener('beforeunload', () => this.#reportNow());
    setInterval(() => this.#look(), BETWEEN_LOOKS);
    // Whether this is a test that has been sat is known only once its options are.
    element.addEventListener('game-ready', () => this.#reportNow());
    element.addEventListener('game-pause', () => this.#reportNow());
    element.addEventListener('game-end', () => this.#reportNow());
    element.addEventListener('game-quit', () => {
      if (!this.#isPractice) this.#bookmark = '';
      this.#isBookmarkTooLong = false;
      this.#reportNow();
    });
  }

  /** Time moves a game on too, with no event, so the view is watched and not the moves. */
  #look(): void {
    if (this.#element.view === this.#view) return;
    const before = this.#answers;
    this.#readGame();
    if (this.#answers > before) this.#commit();
    else this.#commitLater();
  }

  #reportNow(): void {
    this.#readGame();
    this.#commit();
  }

  #commitLater(): void {
    this.#commitTimer ??= setTimeout(() => this.#reportNow(), BETWEEN_COMMITS);
  }

  /** Takes the place, the grade and any new answers from the game on show. */
  #readGame(): void {
    const { recording, view } = this.#element;
    this.#view = view;
    if (!recording || this.#isPractice) return;
    const { game, grading, texts } = this.#assignment;
    const log = moveLogOf(game, recording);
    const isOver = game.outcome(log.state) !== null;

    const bookmark = encodeBookmark(this.#assignment, recording, log);
    this.#isBookmarkTooLong = !bookmark && !isOver;
    if (!this.#isBookmarkTooLong) this.#bookmark = bookmark ?? '';

    // A game with no end need not be lost on purpose once it has full marks.
    const share = grading.shareOf(log.state);
    if (share !== undefined && (isOver || share >= 1))
      this.#grade = Math.max(this.#grade ?? 0, percentOf(share));

    const answers = grading.answersOf?.(log.state) ?? [];
    const labelled = (answer: Answer): Answer =>
      answer.result === 'neutral' ? { ...answer, response: `${answer.response} ${texts.shown}` } : answer;
    this.#platform.addAnswers(answers.slice(this.#answers).map(labelled));
    this.#unmarked = answers.filter(({ result }) => result === 'neutral').length;
    this.#answers = answers.length;
  }

  #commit(): void {
    clearTimeout(this.#commitTimer);
    this.#commitTimer = undefined;
    if (!this.#isReporting) return;
    // Another tab may have done better meanwhile.
    const { grade } = this.#platform;
    if (grade !== undefined) this.#grade = Math.max(grade, this.#grade ?? 0);
    const { recording, outcome, options } = this.#element;
    if (options && this.#assignment.grading.isTest?.(options))
      this.#element.practice = this.#grade !== undefined;
    const isUnderWay = !!recording && !outcome && !this.#isPractice;
    const work = { bookmark: this.#bookmark, grade: this.#grade, passMark: this.#passMark, isUnderWay };
    if (this.#platform.commit(work)) return this.#show(this.#standing());
    this.#show(this.#assignment.texts.notSaved);
    this.#commitLater();
  }

  #standing(): string {
    const { texts, scale } = this.#assignment;
    if (this.#isBookmarkTooLong) return texts.placeFull;
    const grade = this.#grade;
    const passMark = `${texts.passMark} ${this.#passMark}/100.`;
    return sentences(
      this.#hasLostBookmark && texts.lostPlace,
      grade === undefined
        ? `${passMark} ${scale}`
        : `${texts.grade} ${grade}/100. ${grade >= this.#passMark ? texts.passed : passMark}`,
      this.#unmarked > 0 && `${texts.unmarked} ${this.#unmarked}.`,
    );
  }

  #leave(): void {
    this.#reportNow();
    this.#isReporting = false;
    this.#platform.close();
  }
}
