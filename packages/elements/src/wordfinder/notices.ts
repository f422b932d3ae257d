/** The kinds of notice that Wordfinder adds: its four verdicts, and its two ways to end. */
export type WordfinderNoticeKind =
  'correct' | 'not-a-word' | 'too-short' | 'already-found' | 'time-up' | 'finished';
