import { LIST_WORDING } from '@orbit-arcade/words/list-wording';
import { count } from './count.js';

export const maker = {
  choose: '1. Choose a game',
  game: 'Game',
  title: 'Title (optional)',
  setUp: '2. Set it up',
  notFixed: 'Not fixed',
  playersChoose: 'Players choose whatever you do not fix.',
  tryIt: '3. Try it',
  share: '4. Share it',
  cannotShare: (why: string): string => `This game cannot be shared yet. ${why}`,
  unspellable: (words: readonly string[]): string =>
    `No rack can spell these, so they change nothing: ${words.join(', ')}.`,
};

export const list = {
  example: 'comet - ice, dust and a tail',
  add: 'Add these words',
  chooseFile: 'Choose a file',
  added: (added: number, repeated: number): string =>
    `Words added: ${added}.${repeated ? ` Already in the list: ${repeated}.` : ''}`,
  notes: 'Notes on your list',
  /** The reader's own notes and refusals. */
  reader: LIST_WORDING,
  tooLong: (most: number, length: number, ticked: number): string =>
    `A game takes up to ${most} words, and this list has ${length}. Tick the ones to use, or take a sample. Ticked: ${ticked}.`,
  sample: (size: number): string => `Random ${size}`,
  untick: 'Untick all',
  earlier: 'Earlier rows',
  later: 'Later rows',
  numberHeading: 'No.',
  wordHeading: 'Word',
  clueHeading: 'Clue (optional)',
  word: (place: number): string => `Word ${place}`,
  clue: (place: number): string => `Clue ${place}`,
  use: (place: number): string => `Use word ${place}`,
  remove: (place: number): string => `Remove word ${place}`,
  clear: 'Clear the list',
  askToClear: 'Clear the list?',
  clearWarning: 'All its words and clues go. Links that you have already shared keep theirs.',
  confirmClear: 'Clear',
};

export const takeAway = {
  link: 'Link',
  aboutLink:
    'The link holds your whole game, so no server sees it. Keep it: its menu reopens the game here for editing.',
  qrCode: 'QR code for the link',
  ownSite: 'On your own site',
  script: 'Script snippet',
  iframe: 'Iframe snippet, for editors that strip scripts',
  parent: 'Your site’s address, if the iframe should send it results',
  parentExample: 'https://school.example',
  rooms: 'A private board',
  aboutRooms:
    'A room gathers everyone’s results for this game. Its words are kept on the scoreboard’s server.',
  roomPassword: 'Password for making rooms',
  roomsEnd: (days: number): string => `A room is removed ${count(days, 'day')} after it is made.`,
  makeRoom: 'Make a room',
  yourRoom: 'Your room:',
};
