export const messages = {
  dailyOf: 'Daily · {date}',
  practiceOf: 'Practice · {date}',
  firstTryCounts: 'Your first try counts.',
  firstTryUsed: 'You have had your first try.',
  firstTryWas: 'First try: {scoreName} {score}.',
  streakIs: 'Days in a row: {count}.',
  firstTry: 'First try',
  dailyStreak: 'Days in a row',
  playToday: 'Today’s puzzle',
  share: 'Share',
  copied: 'Copied',
  copyByHand: 'Your result, to copy',
  dailyPost: '{title} #{number} · {scoreName} {score}',
};

/** These stand in for a game's own until its first try is over. */
export const firstTry = {
  quitWarning: 'This is your first try. It will end with no score, and any more are practice.',
};

/** And these after it. */
export const practice = {
  start: 'Practise',
  playAgain: 'Practise',
  startOver: 'Practise',
};
