import { count } from './count.js';

export const privacy = {
  device: 'On your device',
  deviceKeeps:
    'Your games, bests, streaks and settings are kept in this browser. So are your word lists, the colours and address that you gave for a website, the class list that you last typed, your scoreboard and room keys, the name of the pupil who is playing in a room, and results that are still to be sent. You can erase all of it on the Progress page. A link to a game holds its words and moves after the # sign, which a browser does not send to any server.',
  noTracking: 'There are no cookies, adverts or analytics, and nothing is loaded from anyone else.',

  boards: 'Public boards',
  noBoards:
    'This server has no public boards. Nobody can join it, except as a pupil in a room. If it had boards before, it keeps those who joined then, unseen, until they are deleted.',
  visitors:
    'Until you join, the scoreboard stores nothing about you. Your browser asks it for seeds, which name nobody.',
  members:
    'If you join, it keeps your nickname, when you joined, your bests, and the moves and time of each ranked game, including any that you finished in the day before you joined. Anyone can see your nickname, your ranked scores and their replays. “Delete my player”, on the Progress page, removes all of it.',

  rooms: 'Rooms',
  roomsKeep:
    'A room keeps its title and words, its class list if it has one, and the name that each pupil gives and when. For each finished game it keeps the score, the moves, what was written for each word, and when it was played. For an unfinished one it keeps what was written so far.',
  roomsShow:
    'Anyone with the room’s link or code sees its words and, if its owner shows the ranking, the best scores. They see pupils’ names only while the owner has the door open, which is for an hour at a time. The owner sees every name and every game, and can remove a game, a pupil or the whole room.',
  roomsLast: 'A room is kept until it is deleted.',
  roomsEnd: (days: number): string =>
    `A room is removed, with all that it keeps, ${count(days, 'day')} after it is made.`,
  anyoneMakesRooms: 'Anyone can make a room.',
  roomsNeedPassword: 'Making a room needs a password.',

  server: 'The server',
  logs: 'The scoreboard asks for no email address. It stores no network address, and its logs hold no name, key or address. Whoever hosts this site may keep logs of their own.',
  operator:
    'Whoever runs the scoreboard can find and erase a player, a pupil or a room. Their backups hold what was there when each was made.',
  noScoreboard:
    'This site has no scoreboard, so nothing that you play is sent anywhere. Whoever hosts it may keep logs of visits.',
  cannotAsk: (why: string): string => `${why} So this page cannot say what it keeps. Try again later.`,
};
