export const board = {
  title: 'Scoreboard',
  mode: 'Kind of game',
  ownRank: 'You are number {rank} here. {scoreName}: {score}',
  period: 'When',
  periods: { day: 'Today', week: 'This week', all: 'All time' },
  empty: 'Nobody is here yet. Be the first!',
  rank: 'Place',
  player: 'Player',
  you: '(you)',
  watch: 'Watch this game',
  playingAs: 'You play as',
  manage: 'Change',
  haveCode: 'I have a recovery code',
  joined: 'You have joined.',
  joinedAndClaimed: 'You have joined, and the scoreboard has your game.',
  joinedAndWaiting: 'You have joined. Your game has not reached the scoreboard yet.',
  notRanked: 'Not for scoreboard',
  game: 'Game',
  counts: 'Scoreboard game',
  chooseName: 'Tap a name to watch that game.',
  invitation: 'Join the scoreboard',
  addYourScore: 'Add your score',
  otherGameFirst: 'You have another game unfinished. Finish it or quit it to play the one you chose.',
} as const;

export const account = {
  pitch:
    'All you need is a nickname. Anyone can see it, with your scoreboard games. Your other games are kept there too, privately, for your other devices.',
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
    'The games and best scores on this device will be shared with {name}, and your scoreboard games will count for them.',
  switchWarning:
    'This device plays as {current}. Linking it switches to {next}, who gets this device’s games and best scores. Without the recovery code of {current}, that player is lost.',
  confirmLink: 'Link it',
  linked: 'This device is linked, and your games and best scores are here.',
  linkedInPart:
    'This device is linked. Not all of your games and best scores have come yet. They will on a later visit.',
  unknown:
    'The scoreboard does not know this player just now. They may have been deleted, or the server may have a fault. Nothing here has been removed.',
  hidden: 'Whoever runs the scoreboard has hidden this player, so their games are not shown on it.',
  forget: 'Forget this player',
  askToForget: 'Forget this player?',
  forgetWarning:
    'This device drops its key, and you can join again. If the player comes back, only their recovery code will reach them.',
  safariAdvice: 'Write down your recovery code, from the Progress page.',
  delete: 'Delete my player',
  askToDelete: 'Delete your player?',
  deleteWarning:
    'Your nickname, games, best scores and places in clubs leave the scoreboard for good. Your devices keep their own games.',
  confirmDelete: 'Delete',
  deleted: 'Everything about you is gone from the scoreboard.',
  aboutSync: 'Your games, daily puzzles and days in a row follow you to every device that you link.',
  notSynced: 'Your games could not be synced just now. {why}',
  syncOffer:
    'The scoreboard can keep all your games, privately, so that they follow you to your other devices.',
  beginSync: 'Keep my games there',
} as const;
