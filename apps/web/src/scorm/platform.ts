// SCORM 1.2's run-time interface: the names, forms and limits of what a platform is told.
import type { Answer } from './grading.js';

/** Some platforms are written in Java, and answer with objects that only look like strings. */
interface Api {
  LMSInitialize(nothing: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
}

const FINISHED = ['passed', 'failed', 'completed'];

function apiOf(frame: Window): Api | undefined {
  try {
    return (frame as { API?: Api }).API;
  } catch {
    // The frame has another origin, but one above it may not.
    return undefined;
  }
}

function framesAround(frame: Window): Window[] {
  return frame.parent === frame ? [frame] : [frame, ...framesAround(frame.parent)];
}

/** `HH:MM:SS`. */
function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** An id may hold only ASCII, with no spaces, and up to 255 of that. Each word has the same one for every pupil. */
function idOf(word: string): string {
  const escape = (character: string): string => `_${character.charCodeAt(0).toString(16)}`;
  return word.replaceAll(' ', '-').replace(/[^a-z\d-]/gi, escape);
}

/** The learning platform that has opened this page. A method that tells it something says whether it took that. */
export class Platform {
  readonly #api: Api;
  readonly #openedAt = performance.now();

  constructor(api: Api) {
    this.#api = api;
  }

  /** A platform puts its interface on a frame around the lesson, or around the page that opened the lesson's window. */
  static find(page: Window): Platform | undefined {
    const opener = page.top?.opener as Window | null;
    const api = [...framesAround(page), ...(opener ? framesAround(opener) : [])].map(apiOf).find(Boolean);
    return api && new Platform(api);
  }

  /** A pupil who is looking back over finished work, or a teacher who is previewing it, gets no credit. */
  get givesCredit(): boolean {
    const isLooking = ['browse', 'review'].includes(this.#get('cmi.core.lesson_mode'));
    return !isLooking && this.#get('cmi.core.credit') !== 'no-credit';
  }

  get place(): string {
    return this.#get('cmi.suspend_data');
  }

  /** The grade from earlier visits. */
  get grade(): number | undefined {
    const isFinished = FINISHED.includes(this.#get('cmi.core.lesson_status'));
    return isFinished ? this.#number('cmi.core.score.raw') : undefined;
  }

  /** The package's pass mark, or another that the teacher has set on the platform. */
  get passMark(): number | undefined {
    return this.#number('cmi.student_data.mastery_score');
  }

  open(): boolean {
    return this.#call(() => this.#api.LMSInitialize('')) === 'true';
  }

  /** Unfinished work has no score, since a platform would pass or fail it by that. */
  setGrade(grade: number | undefined, passMark: number): boolean {
    if (grade === undefined) return this.#set({ 'cmi.core.lesson_status': 'incomplete' });
    return this.#set({
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(grade),
      'cmi.core.lesson_status': grade >= passMark ? 'passed' : 'failed',
    });
  }

  setPlace(place: string): boolean {
    return this.#set({ 'cmi.suspend_data': place, 'cmi.core.exit': 'suspend' });
  }

  /** A platform need not keep interactions, so it is no failure if it refuses one. */
  addAnswer({ word, response, isRight }: Answer): void {
    const count = this.#number('cmi.interactions._count');
    if (count === undefined) return;
    const name = `cmi.interactions.${count}`;
    this.#set({
      [`${name}.id`]: idOf(word),
      [`${name}.type`]: 'fill-in',
      [`${name}.correct_responses.0.pattern`]: word,
      [`${name}.student_response`]: response,
      [`${name}.result`]: isRight ? 'correct' : 'wrong',
    });
  }

  commit(): boolean {
    this.#set({ 'cmi.core.session_time': timespan(performance.now() - this.#openedAt) });
    return this.#call(() => this.#api.LMSCommit('')) === 'true';
  }

  close(): void {
    this.#call(() => this.#api.LMSFinish(''));
  }

  #get(name: string): string {
    return this.#call(() => this.#api.LMSGetValue(name));
  }

  #number(name: string): number | undefined {
    const value = Number.parseFloat(this.#get(name));
    return Number.isNaN(value) ? undefined : value;
  }

  #set(values: Readonly<Record<string, string>>): boolean {
    return Object.entries(values)
      .map(([name, value]) => this.#call(() => this.#api.LMSSetValue(name, value)))
      .every((answer) => answer === 'true');
  }

  /** The interface throws once the platform's own window has been closed. */
  #call(ask: () => unknown): string {
    try {
      return String(ask());
    } catch {
      return '';
    }
  }
}
