export const board = {
  title: 'Scoreboard',
  mode: 'Mode',
  playThisMode: 'Play this mode',
  playThisModeNext: 'Play this mode in your next game',
  ownRank: 'You are number {rank} here. {scoreName}: {score}',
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
  joinedAndClaimed: 'You have joined, and the scoreboard has your game.',
  joinedAndWaiting: 'You have joined. This game has not reached the board yet.',
  joinedMidGame: 'You have joined. The game that you are playing counts.',
  joinedAndRanked: 'You have joined. Your next game counts.',
  standings: { ranked: 'Ranked', claimable: 'Can rank', unranked: 'Unranked' },
  notRanked: 'Not ranked',
} as const;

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
    'The bests on this device will be shared with {name}, and your ranked games will count for them.',
  switchWarning:
    'This device plays as {current}. Linking it switches to {next}, who gets this device’s bests. Without the recovery code of {current}, that player is lost.',
  confirmLink: 'Link it',
  linked: 'This device is linked, and your bests are here.',
  linkedWithoutBests:
    'This device is linked. Your bests could not be fetched yet, and will come on a later visit.',
  unknown:
    'The scoreboard does not know this player just now. They may have been deleted, or the server may have a fault. Nothing here has been removed.',
  hidden: 'Whoever runs the scoreboard has hidden this player, so their games are on no board.',
  forget: 'Forget this player',
  askToForget: 'Forget this player?',
  forgetWarning:
    'This device drops its key, and you can join again. If the player comes back, only their recovery code will reach them.',
  safariAdvice: 'Write down your recovery code, from the Progress page.',
  delete: 'Delete my player',
  askToDelete: 'Delete your player?',
  deleteWarning: 'Your nickname, ranks, replays and bests leave the scoreboard for good.',
  confirmDelete: 'Delete',
  deleted: 'Everything about you is gone from the scoreboard.',
} as const;
