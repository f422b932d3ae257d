export const gamePage = {
  menu: 'Menu',
  withCaption: (label: string, caption: string): string => `${label}: ${caption}`,
  freePlay: 'Free play',
  dailyPuzzle: 'Daily puzzle',
  progress: 'Progress and replays',
  ownGame: 'A game made for you',
  editOwnGame: 'Edit this game (shows its words)',
  madeRoom: 'Space is short, so not every replay could be kept. Your scores all are.',
};

export const daily = {
  playToday: 'Play today’s puzzle',
  finishYesterday: 'Finish yesterday’s puzzle',
  firstTry: 'Daily puzzle: first try counts',
  earlier: 'An earlier day’s puzzle: first try counts',
  toBeat: (score: number): string => `Daily puzzle. To beat: ${score}`,
  done: (score: number): string => `Daily done: ${score}. Now practice`,
  played: 'Daily played. Now practice',
  justDone: (streak: number): string => `Daily done! Streak: ${streak}`,
  quitWarning: 'Only the first try at a daily puzzle counts. If you quit, this day has no score.',
};

export const result = {
  open: 'Share or watch this game',
  title: 'Result',
  toBeat: (scoreName: string, score: number): string => `${scoreName} to beat: ${score}`,
  against: (mine: number, theirs: number): string => `You: ${mine}. Your friend: ${theirs}`,
  nowPractice: (toBeat: string): string => `${toBeat}. Now practice`,
  quitWarning: 'Only your first try is set against your friend’s. If you quit, you have no score to compare.',
  won: 'You win!',
  drawn: 'It is a draw',
  lost: 'Your friend wins',
  you: 'You',
  friend: 'Your friend',
  firstTry: 'First try',
  watchOf: (who: string): string => `Watch: ${who}`,
  challenge: 'Challenge a friend',
  dailyOf: (date: string): string => `daily puzzle ${date}`,
  invitation: (link: string): string => `Can you beat it? ${link}`,
  noReplay: 'The replay of this game is not on this device, so there is no link to share.',
};

export const replay = {
  heading: (scoreName: string, score: number, player = 'Replay'): string =>
    `${player}: ${scoreName.toLowerCase()} ${score}`,
  play: 'Play the replay',
  pause: 'Pause the replay',
  position: 'Position in the replay',
  positionOf: (at: string, length: string): string => `${at} of ${length}`,
  speed: 'Speed',
  times: (speed: number): string => `${speed}×`,
};
