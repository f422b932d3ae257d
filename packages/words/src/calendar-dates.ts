// How the calendar of dailies is cut up. The generator and the loader must agree on it.

const FIRST_DATE = '2027-01-02';
export const DAYS_IN_A_PIECE = 28;

/** No word or rack comes twice in this many days. A day that has no line of its own repeats the one this long before it. */
export function spanOf(language: string): number {
  return language === 'en' ? 730 : 365;
}

/** A date's place in the calendar, from 0. */
export function dayOf(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DATE)) / 86_400_000;
}

/** `piece` counts from 0. */
export function nameOfPiece(language: string, piece: number): string {
  return `days-${language}-${piece + 1}`;
}
