import { count } from './count.js';

export const gamePage = {
  menu: 'Menu',
  withCaption: (label: string, caption: string): string => `${label}: ${caption}`,
  switchFrom: { dark: 'Light colours', light: 'Dark colours' },
  freePlay: 'Free play',
  dailyPuzzle: 'Daily puzzle',
  allDailies: 'All three dailies',
  progress: 'Progress and replays',
  ownGame: 'A game made for you',
  editOwnGame: 'Edit this game (shows its words)',
  madeRoom: 'Space is short, so not every replay could be kept. Your scores all are.',
};

export const daily = {
  of: (date: string): string => `Daily · ${date}`,
  practiceOf: (date: string): string => `Practice · ${date}`,
  aboutPractice: (date: string): string => `The puzzle of ${date}, as practice.`,
  backToDay: 'That day’s puzzles',
  playToday: 'Today’s puzzle',
  finishYesterday: 'Finish yesterday’s puzzle',
  begin: 'Play today’s puzzles',
  next: (game: string): string => `Next: ${game}`,
  seeSummary: 'See today’s results',
  firstTry: 'Only your first try counts.',
  toBeat: (date: string, score: number): string => `This is your daily of ${date} too. To beat: ${score}`,
  done: (scoreName: string, score: number): string =>
    `Your first try: ${scoreName.toLowerCase()} ${score}. Now it is practice.`,
  played: 'Your first try was not finished. Now it is practice.',
  justDone: (streak: number): string => (streak > 1 ? `Daily done! ${streak} days in a row.` : 'Daily done!'),
  quitWarning: 'Only the first try at a daily puzzle counts. If you quit, this day has no score.',
};

export const dailies = {
  statuses: {
    waiting: 'Not played yet',
    missed: 'Not played',
    started: 'Under way',
    quit: 'Not finished',
  },
  progress: (played: number, all: number): string => `${played} of ${all} played`,
  allDone: (all: number): string => `All ${all} done!`,
  practised: (status: string, result: string): string => `${status}. Best in practice: ${result}`,
  streak: (days: number): string => `${days}-day streak`,
  goOn: 'Go on',
  open: 'Open',
  practise: 'Practise',
  toToday: 'Today’s puzzles',
  tomorrow(milliseconds: number): string {
    const minutes = Math.ceil(milliseconds / 60_000);
    const hours = Math.floor(minutes / 60);
    const parts = [hours > 0 && count(hours, 'hour'), minutes % 60 > 0 && count(minutes % 60, 'minute')];
    return `New puzzles in ${parts.filter(Boolean).join(' and ')}.`;
  },
  share: 'Your day, to share',
  heading: (date: string): string => `Orbit Arcade · ${date}`,
  line: (emblem: string, game: string, result: string): string => `${emblem} ${game}: ${result}`,
  pastDays: 'Past days',
  calendar: 'Daily puzzles',
  aboutCalendar: 'Each filled dot is a daily that you played. Choose a past day to practise its puzzles.',
  day: (date: string, games: readonly string[]): string =>
    `${date}: ${games.length > 0 ? games.join(', ') : 'none played'}`,
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
};

export const result = {
  shareFirstTry: 'Share first try',
  compare: 'Compare',
  toBeatShort: (score: number): string => `To beat: ${score}`,
  title: 'Result',
  toBeat: (scoreName: string, score: number): string => `${scoreName} to beat: ${score}`,
  against: (mine: number, theirs: number): string => `First tries: you ${mine}, your friend ${theirs}.`,
  nowPractice: (toBeat: string): string =>
    `${toBeat}. Your first try was not finished, so now it is practice.`,
  quitWarning: 'Only your first try is set against your friend’s. If you quit, you have no score to compare.',
  won: 'You win!',
  drawn: 'It is a draw.',
  lost: 'Your friend wins.',
  you: 'You',
  friend: 'Your friend',
  firstTry: 'First try',
  watchOf: (who: string): string => `Watch: ${who}`,
  challenge: 'Challenge a friend',
  dailyOf: (date: string): string => `daily puzzle, ${date}`,
  invitation: (link: string): string => `Can you beat it? ${link}`,
  noReplay: 'The replay of this game is not on this device, so there is no link to share.',
};

export const replay = {
  heading: (scoreName: string, score: number, player = 'Replay'): string =>
    `${player}: ${scoreName.toLowerCase()} ${score}`,
  back: 'Back to the results',
  play: 'Play the replay',
  pause: 'Pause the replay',
  position: 'Position in the replay',
  positionOf: (at: string, length: string): string => `${at} of ${length}`,
  speed: 'Speed',
  times: (speed: number): string => `${speed}×`,
};
