/** What a SCORM package says under its game. */
export const scorm = {
  noPlatform: 'This was not opened from a learning platform, so nothing is reported.',
  notOpened:
    'The learning platform did not answer, so nothing is reported. Open this again from your course.',
  noCredit:
    'The learning platform has opened this for viewing only, so nothing is reported. To be marked, start a new attempt there.',
  notSaved:
    'The learning platform has not taken your latest work. Keep this page open, and it will be sent again.',
  lostPlace: 'Your saved place does not fit this game, so you start again.',
  placeFull: 'This game is too long for your place to be kept. Finish it before you leave.',
  passMark: 'Pass mark:',
  grade: 'Best grade reported:',
  passed: 'You have passed.',
  unmarked: 'Words that had to be shown, and are not marked:',
  shown: '(shown)',
} as const;
