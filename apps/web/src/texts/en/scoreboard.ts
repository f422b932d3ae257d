export const board = {
  title: 'Scoreboard',
  period: 'Period',
  periods: { day: 'Today', week: 'This week', all: 'All time' },
  empty: 'Nobody is on this board yet.',
  rank: 'Rank',
  player: 'Player',
  you: '(you)',
  watch: 'Watch this game',
  playingAs: 'You play as',
  manage: 'Manage',
  haveCode: 'I have a recovery code',
  joined: 'You have joined.',
  joinedAndRanked: 'You have joined. Your next game counts.',
};

export const account = {
  pitch:
    'Joining takes only a nickname: no email, no tracking. Your nickname, ranked scores and their replays are public.',
  nickname: 'Nickname',
  join: 'Join',
  rename: 'Rename',
  renamed: 'Renamed.',
  code: 'Recovery code',
  showCode: 'Show my recovery code',
  aboutCode:
    'It links another device, or restores this one. Keep it to yourself: whoever has it can play as you.',
  qrCode: 'QR code that links another device',
  unknownCode: 'No player has that recovery code. Check it and try again.',
  link: 'Link this device',
  askToLink: 'Link this device?',
  linkWarning:
    'The bests on this device will be shared with that player, and your next games will count for them.',
  confirmLink: 'Link it',
  linked: 'This device is linked, and your bests are here.',
  delete: 'Delete my player',
  askToDelete: 'Delete your player?',
  deleteWarning: 'Your nickname, ranks, replays and bests leave the scoreboard for good.',
  confirmDelete: 'Delete',
  deleted: 'Everything about you is gone from the scoreboard.',
};

export const ranking = {
  notRanked: 'This game is not ranked',
  waiting: 'Result kept, to send later',
  rank: (rank: number): string => `Your rank: ${rank}`,
  refused: (why: string): string => `The scoreboard did not take a result. ${why}`,
};

export const room = {
  who: 'Who is playing?',
  play: 'Play',
  whoSees: 'Everyone with this room’s link sees your name and score.',
  nextPlayer: 'Next player',
  askForNextPlayer: 'Quit this game?',
  nextPlayerWarning: (name: string): string =>
    `${name} has not finished. Their game will be gone, and will not be scored.`,
  openBoard: 'This room’s board',
  untitled: 'This room',
  bests: 'Best of each player',

  playersLink: 'Link for players',
  playersQrCode: 'QR code for players',
  ownersLink: 'Your own link to this page. Keep it private',
  results: 'Results',
  everyGame: 'Every finished game',
  score: 'Score',
  missed: 'Missed words',
  actions: 'Actions',
  nobodyYet: 'Nobody has finished yet.',
  watchOf: (name: string): string => `Watch ${name}`,
  remove: 'Remove',
  removeOf: (name: string): string => `Remove ${name}`,
  askToRemove: 'Remove this result?',
  resultOf: (name: string, score: number): string => `${name}, ${score}`,
  refresh: 'Refresh',
  download: 'Download CSV',
  delete: 'Delete the room',
  askToDelete: 'Delete this room?',
  deleteWarning: 'Its words, players and results go for good.',
  confirmDelete: 'Delete',
};
