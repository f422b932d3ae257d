import type { Recording } from '@orbit-arcade/game-kit';
import type { GameElement } from '../game-element.js';
import type { LessonSetUp } from '../standalone/contents.js';
import { readPlace, writePlace, type GradedGame } from './place.js';
import type { Platform } from './platform.js';

export type Course = LessonSetUp & GradedGame;

/** A commit often holds the page up until the server answers, so moves that decide nothing share one. */
const BETWEEN_COMMITS = 5000;
/** A move is drawn before it is reported. */
const AFTER_A_MOVE = 200;

/** Reports a game to a learning platform, and keeps the pupil's place there. The best finished game is the grade. */
export class Lesson {
  readonly #course: Course;
  readonly #element: GameElement;
  readonly #platform: Platform;
  readonly #show: (status: string) => void;
  #passMark: number;
  #grade: number | undefined;
  #place = '';
  /** How many words of the game on show have been reported. */
  #answers = 0;
  #isPractice = false;
  #hasLostPlace = false;
  #isPlaceFull = false;
  /** A platform refuses every call once it has been left, and a closing page pauses its game after that. */
  #hasLeft = false;
  #reportTimer: ReturnType<typeof setTimeout> | undefined;
  #commitTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(course: Course, element: GameElement, platform: Platform, show: (status: string) => void) {
    this.#course = course;
    this.#element = element;
    this.#platform = platform;
    this.#show = show;
    this.#passMark = course.passMark;
  }

  /** The platform must have been opened. */
  async begin(): Promise<void> {
    const platform = this.#platform;
    addEventListener('pagehide', () => this.#leave());
    // The visit has been closed, so a page that comes back from the browser's cache must begin another.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

    this.#passMark = platform.passMark ?? this.#passMark;
    this.#grade = platform.grade;
    await this.#restore(platform.place);
    if (platform.givesCredit) {
      this.#listen();
      this.#commit();
    } else this.#show(this.#course.texts.noCredit);
  }

  async #restore(place: string): Promise<void> {
    const recording = readPlace(this.#course, place);
    this.#hasLostPlace = place !== '' && !recording;
    if (!recording) return;
    this.#place = place;
    this.#answers = this.#course.grading.answersOf(writePlace(this.#course, recording).state).length;
    await this.#element.restore(recording);
  }

  #listen(): void {
    const element = this.#element;
    element.addEventListener('game-start', ({ detail }) => {
      this.#isPractice = detail.isPractice ?? false;
      this.#hasLostPlace = false;
      this.#answers = 0;
      this.#reportNow();
    });
    element.addEventListener('game-move', () => this.#reportSoon());
    element.addEventListener('game-pause', () => this.#reportNow());
    element.addEventListener('game-end', () => this.#reportNow());
    element.addEventListener('game-quit', () => {
      if (!this.#isPractice) this.#place = '';
      this.#commit();
    });
  }

  #reportSoon(): void {
    this.#reportTimer ??= setTimeout(() => {
      if (this.#takeStock()) this.#commit();
      else this.#commitLater();
    }, AFTER_A_MOVE);
  }

  #reportNow(): void {
    if (this.#hasLeft) return;
    this.#takeStock();
    this.#commit();
  }

  #commitLater(): void {
    this.#commitTimer ??= setTimeout(() => this.#reportNow(), BETWEEN_COMMITS);
  }

  /** Takes the place, the grade and any new answers from the game on show. It says whether there were answers. */
  #takeStock(): boolean {
    clearTimeout(this.#reportTimer);
    this.#reportTimer = undefined;
    const recording: Recording | null = this.#element.recording;
    if (!recording || this.#isPractice) return false;

    const { game, grading } = this.#course;
    const { state, text } = writePlace(this.#course, recording);
    this.#place = text ?? this.#place;
    this.#isPlaceFull = text === undefined && !game.outcome(state);
    if (game.outcome(state)) this.#grade = Math.max(this.#grade ?? 0, gradeOf(grading.shareOf(state)));

    const answers = grading.answersOf(state).slice(this.#answers);
    this.#answers += answers.length;
    for (const answer of answers) this.#platform.addAnswer(answer);
    return answers.length > 0;
  }

  #commit(): void {
    clearTimeout(this.#commitTimer);
    this.#commitTimer = undefined;
    const platform = this.#platform;
    const taken = [
      platform.setPlace(this.#place),
      platform.setGrade(this.#grade, this.#passMark),
      platform.commit(),
    ];
    if (taken.every(Boolean)) return this.#show(this.#standing());
    this.#show(this.#course.texts.notSaved);
    this.#commitLater();
  }

  #standing(): string {
    const { texts, scale } = this.#course;
    if (this.#isPlaceFull) return texts.placeFull;
    const grade = this.#grade;
    const passMark = `${texts.passMark} ${this.#passMark}/100.`;
    const news = this.#hasLostPlace ? `${texts.lostPlace} ` : '';
    if (grade === undefined) return `${news}${passMark} ${scale}`;
    return `${news}${texts.grade} ${grade}/100. ${grade >= this.#passMark ? texts.passed : passMark}`;
  }

  #leave(): void {
    if (this.#platform.givesCredit) this.#reportNow();
    this.#hasLeft = true;
    this.#platform.close();
  }
}

/** Only full marks are given 100. */
function gradeOf(share: number): number {
  return share >= 1 ? 100 : Math.min(99, Math.round(share * 100));
}
