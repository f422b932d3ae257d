import { createEmptyCard, fsrs, Rating, type Card } from 'ts-fsrs';
import type { SpelledWord, Try } from './spelled-words.js';

/** A person's days. A date is `YYYY-MM-DD`. */
export interface Calendar {
  /** Tries after this date are left out, so an earlier one says how things stood then. */
  readonly today: string;
  /** The date of a time, where the person is. */
  readonly dateOf: (at: number) => string;
}

/** How well a word is known. */
export interface Standing {
  /** `new` has not been tried. `known` was right at its first attempt on the last two days that it was recalled. */
  readonly status: 'new' | 'learning' | 'known';
  /** When it should next be reviewed. A new word has no such date. */
  readonly dueOn?: string;
}

const DAYS_TO_KNOW = 2;
const RATINGS = { correct: Rating.Good, neutral: Rating.Hard, wrong: Rating.Again } as const;

/** With no fuzz, every device derives the same dates. With no short term, the least interval is a day. */
const scheduler = /* @__PURE__ */ fsrs({ enable_fuzz: false, enable_short_term: false });

function firstOfEachDay(tries: readonly Try[], { today, dateOf }: Calendar): Map<string, Try[1]> {
  const days = new Map<string, Try[1]>();
  for (const [at, verdict] of tries) {
    const date = dateOf(at);
    if (date <= today && !days.has(date)) days.set(date, verdict);
  }
  return days;
}

/** Only the first try of a day counts. One that was right but shown puts the word off, and shows nothing of what is known. */
export function standingOf({ tries }: Pick<SpelledWord, 'tries'>, calendar: Calendar): Standing {
  let card: Card | undefined;
  let daysRight = 0;
  for (const [date, verdict] of firstOfEachDay(tries, calendar)) {
    ({ card } = scheduler.next(card ?? createEmptyCard(date), date, RATINGS[verdict]));
    if (verdict !== 'neutral') daysRight = verdict === 'correct' ? daysRight + 1 : 0;
  }
  if (!card) return { status: 'new' };
  return {
    status: daysRight >= DAYS_TO_KNOW ? 'known' : 'learning',
    dueOn: card.due.toISOString().slice(0, 10),
  };
}

/** The words that are due today or before, the most overdue first. */
export function dueWords<Word extends Pick<SpelledWord, 'tries'>>(
  words: readonly Word[],
  calendar: Calendar,
): Word[] {
  const due = words.flatMap((word) => {
    const { dueOn } = standingOf(word, calendar);
    return dueOn && dueOn <= calendar.today ? { word, dueOn } : [];
  });
  return due.sort((a, b) => Number(a.dueOn > b.dueOn) - Number(a.dueOn < b.dueOn)).map(({ word }) => word);
}
