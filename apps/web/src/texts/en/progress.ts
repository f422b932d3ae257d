import { count } from './count.js';

export const progress = {
  played: 'Games played',
  streak: 'Daily streak',
  longestStreak: 'Longest streak',
  bests: 'Bests',
  mode: 'Mode',
  nothingYet: 'No games yet.',
  games: 'Games, newest first',
  when: 'When',
  replay: 'Replay',
  watchOf: (when: string): string => `Watch the game of ${when}`,
  missedWords: 'Missed words',
  replayRemoved: 'Removed',
  kinds: { daily: 'daily', practice: 'practice', challenge: 'challenge', own: 'made for you' },
  whenAndKind: (when: string, kind: string): string => `${when} (${kind})`,
  more: 'Show more',
  chart: (scores: number): string =>
    `Chart of the last ${count(scores, 'score')}. The table below has the figures.`,
  noTrend: (fewest: number): string => `Play ${fewest} games in this mode to see whether you are improving.`,
  trends: { up: 'You are improving.', steady: 'You are holding steady.', down: 'You have dipped lately.' },
  averages: (games: number, lately: number, before: number): string =>
    `Your last ${games} games average ${lately.toFixed(1)}, against ${before.toFixed(1)} for the ${games} before.`,
  setAside: (records: number): string => `Damaged records set aside: ${records}. The rest is here.`,
  removed: (replays: number): string => `Replays removed to make space: ${replays}. Their scores are kept.`,
};

export const yourData = {
  title: 'Your data',
  about:
    'Your progress and your lists stay in this browser. Export them to keep a copy. Importing merges a copy with what is here.',
  safari:
    'This browser can erase all that the arcade keeps here, keys and history too, if you stay away for a week.',
  safariAdvice: 'Export a copy. Or add the arcade to your Home Screen or Dock, and import the copy there.',
  unsent: (results: number): string => `Results that the scoreboard does not have yet: ${results}.`,
  export: 'Export',
  withKeys: 'Put the keys to my rooms and my player in the file',
  holdsKeys: 'This file holds keys, so keep it private. Whoever has it can open your rooms and play as you.',
  withoutHistory: (why: string): string => `${why} The file lacks your earlier games.`,
  import: 'Import',
  reading: 'Reading the file…',
  checking: 'Checking the games…',
  saving: 'Saving the games…',
  imported: (added: number, known: number): string => `Games added: ${added}. Already here: ${known}.`,
  importedLists: (lists: number): string => `Lists: ${lists}.`,
  importedRooms: (rooms: number): string => `Rooms: ${rooms}.`,
  noSpaceForLists: (lists: number): string => `Lists that there was no space to keep: ${lists}.`,
  noSpaceForRooms: (rooms: number): string => `Rooms that there was no space to keep: ${rooms}.`,
  noSpaceForTheRest:
    'There was no space for some bests, streaks, saved games or settings. Keep the file, make room, and import it again.',
  playsAs: (name: string): string => `This device plays as ${name}.`,
  otherPlayer: (here: string, inFile: string): string =>
    `This device still plays as ${here}, and not as the file’s ${inFile}.`,
  newSettings: 'The file’s languages and colours apply from the next page.',
  shortOfSpace: 'Space is short, so the oldest replays were not kept.',
  refused: (why: string): string => `${why} Nothing was changed.`,
  tooLarge: 'This file is over 100 MB.',
  notAnExport: 'This is not an Orbit Arcade export.',
  notUnicode: 'This is not an export as the arcade saves one. If you have edited it, save it again as UTF-8.',
  cutOff: 'This file is cut off or damaged.',
  newer: 'This file is from a newer version of the arcade.',
  damagedAt: (place = 'its start'): string => `This file is damaged at ${place}.`,
  damagedGame: (game: number): string =>
    `This file is damaged: the moves of its game number ${game} do not give that game’s result.`,
  erase: 'Erase',
  askToErase: 'Erase everything on this device?',
  eraseWarning:
    'Your history, bests, streaks, lists, saved games and settings go for good. If you have joined the scoreboard or made a room, keep its recovery code or link first.',
  erased: 'Everything was erased.',
};
