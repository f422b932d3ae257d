// SCORM 1.2's run-time interface: the names, forms and limits of what a platform is told.
import type { Answer } from '@orbit-arcade/game-kit';
import { Delivery } from './delivery.js';

/** Some platforms are written in Java, and answer with objects that only look like strings. */
interface Api {
  LMSInitialize(nothing: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
  LMSGetLastError(): unknown;
}

/** What a platform says when it opens a package for a pupil. */
export interface EarlierWork {
  readonly bookmark: string;
  /** The package's, or another that the teacher has set on the platform. */
  readonly passMark: number | undefined;
  /** A pupil who is looking back over finished work, or a teacher who is previewing it, gets none. */
  readonly givesCredit: boolean;
}

interface Work {
  readonly bookmark: string;
  /** Unfinished work has none, since a platform would pass or fail it by that. */
  readonly grade: number | undefined;
  readonly passMark: number;
  readonly isUnderWay: boolean;
}

const FINISHED = ['passed', 'failed', 'completed'];
/** The errors of a platform that cannot answer just now. Any other says that it never takes such a value. */
const PASSING_ERRORS = ['', '101', '301'];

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
  const escape = (character: string): string => `_${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return word.replace(/[^a-z\d-]/gi, escape);
}

function numberIn(text: string): number | undefined {
  const value = Number.parseFloat(text);
  return Number.isNaN(value) ? undefined : value;
}

function scoreOf(grade: number, passMark: number): Record<string, string> {
  return {
    'cmi.core.score.min': '0',
    'cmi.core.score.max': '100',
    'cmi.core.score.raw': String(grade),
    'cmi.core.lesson_status': grade >= passMark ? 'passed' : 'failed',
  };
}

/** The learning platform that has opened this page. */
export class Platform {
  readonly #api: Api;
  readonly #openedAt = performance.now();
  readonly #delivery = new Delivery({
    set: (name, value) => this.#set(name, value),
    commit: () => this.#call(() => this.#api.LMSCommit('')) === 'true',
  });
  /** The number of the next interaction, or `undefined` if the platform keeps none. */
  #interaction: number | undefined;

  constructor(api: Api) {
    this.#api = api;
  }

  /** A platform puts its interface on a frame around the package, or around the page that opened its window. */
  static find(page: Window): Platform | undefined {
    const opener = page.top?.opener as Window | null;
    const api = [...framesAround(page), ...(opener ? framesAround(opener) : [])].map(apiOf).find(Boolean);
    return api && new Platform(api);
  }

  /** It gives `undefined` if anything cannot be read. That must not pass for a new pupil, whose record is written afresh. */
  open(): EarlierWork | undefined {
    if (this.#call(() => this.#api.LMSInitialize('')) !== 'true') return undefined;
    const values = [
      'cmi.suspend_data',
      'cmi.student_data.mastery_score',
      'cmi.core.lesson_mode',
      'cmi.core.credit',
      'cmi.interactions._count',
      'cmi.core.lesson_status',
    ].map((name) => this.#get(name));
    if (values.includes(undefined)) return undefined;

    const [kept = '', passMark = '', mode = '', credit, interactions = '', status = ''] = values;
    // A stand-in for a place ends in a space.
    const bookmark = kept.trim();
    this.#delivery.assume({ 'cmi.suspend_data': bookmark, 'cmi.core.lesson_status': status });
    this.#interaction = numberIn(interactions);
    return {
      bookmark,
      passMark: numberIn(passMark),
      givesCredit: !['browse', 'review'].includes(mode) && credit !== 'no-credit',
    };
  }

  /** The grade that it holds now. */
  get grade(): number | undefined {
    const isFinished = FINISHED.includes(this.#get('cmi.core.lesson_status') ?? '');
    return isFinished ? numberIn(this.#get('cmi.core.score.raw') ?? '') : undefined;
  }

  /** They go with the next commit. */
  addAnswers(answers: readonly Answer[]): void {
    if (this.#interaction === undefined) return;
    for (const { word, response, result } of answers) {
      const name = `cmi.interactions.${this.#interaction++}`;
      this.#delivery.add({
        [`${name}.id`]: idOf(word),
        [`${name}.type`]: 'fill-in',
        [`${name}.correct_responses.0.pattern`]: word,
        [`${name}.student_response`]: response,
        [`${name}.result`]: result,
      });
    }
  }

  /** Says whether the platform has confirmed everything. */
  commit({ bookmark, grade, passMark, isUnderWay }: Work): boolean {
    const status = this.#get('cmi.core.lesson_status');
    if (status === undefined) return false;
    const isGraded = grade !== undefined || FINISHED.includes(status);
    this.#delivery.add({
      'cmi.suspend_data': bookmark,
      'cmi.core.exit': isGraded && !isUnderWay ? '' : 'suspend',
      'cmi.core.session_time': timespan(performance.now() - this.#openedAt),
      ...(!isGraded && { 'cmi.core.lesson_status': 'incomplete' }),
      ...(grade !== undefined && scoreOf(grade, passMark)),
    });
    return this.#delivery.send();
  }

  close(): void {
    this.#call(() => this.#api.LMSFinish(''));
  }

  get #hasFailedForNow(): boolean {
    return PASSING_ERRORS.includes(this.#call(() => this.#api.LMSGetLastError()));
  }

  #get(name: string): string | undefined {
    const value = this.#call(() => this.#api.LMSGetValue(name));
    return value === '' && this.#hasFailedForNow ? undefined : value;
  }

  /** Says whether there is nothing to try again. Much of the standard is optional, so a plain refusal is passed over. */
  #set(name: string, value: string): boolean {
    return this.#call(() => this.#api.LMSSetValue(name, value)) === 'true' || !this.#hasFailedForNow;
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
