/** The kinds of notice that Wordfinder adds: its four verdicts, its two ways to end, and tips. */
export type WordfinderNoticeKind =
  'correct' | 'not-a-word' | 'too-short' | 'already-found' | 'time-up' | 'finished' | 'tip';
