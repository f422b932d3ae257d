export const board = {
  title: 'Scoreboard',
  mode: 'Mode',
  playThisMode: 'Play this mode',
  playThisModeNext: 'Play this mode in your next game',
  ownRank: (rank: number, scoreName: string, score: number): string =>
    `You are number ${rank} here. ${scoreName}: ${score}`,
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
  linkWarning: (name: string): string =>
    `The bests on this device will be shared with ${name}, and your ranked games will count for them.`,
  switchWarning: (current: string, next: string): string =>
    `This device plays as ${current}. Linking it switches to ${next}, who gets this device’s bests. Without the recovery code of ${current}, that player is lost.`,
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
};

export const ranking = {
  standings: { ranked: 'Ranked', claimable: 'Can rank', unranked: 'Unranked' },
  joinToClaim: 'Join to rank this game',
  joinAgain: 'Join again to rank this game',
  sending: 'Sending your result…',
  sent: 'Result sent',
  sentToRoom: 'Result sent to the room',
  nameAgain: 'Result kept. Press Next player, and type your name again',
  notTaken: 'Result not taken, but kept',
  waitingInPage: 'Not sent yet. Keep this page open',
  notRanked: 'Not ranked',
  waiting: 'Result kept, to send later',
  rank: (rank: number): string => `Your rank: ${rank}`,
  roomGone: 'A result could not be sent, because its room has been removed. It is kept on this device.',
  refused: (why: string): string => `The scoreboard did not take a result. ${why} It is kept on this device.`,
};

export const room = {
  who: 'Who is playing?',
  play: 'Play',
  isItStill: (name: string): string => `Is it still ${name}?`,
  yesItIs: (name: string): string => `Yes, I am ${name}`,
  someoneElse: 'No, I am someone else',
  pickName: 'Who is playing? Pick your name.',
  typeListedName: 'Type your name as your teacher writes it.',
  unnamed: 'A classmate',
  notListed: 'My name is not here',
  everyoneSees:
    'Your teacher sees your games. Others in this room see your best score, and may see your name.',
  teacherSees: 'Your teacher sees your games. Your score is not shown to the others.',
  tooManyCodes:
    'Too many wrong codes have been typed here. Wait a minute, or use your teacher’s link or QR code.',
  nextPlayer: 'Next player',
  askForNextPlayer: 'Quit this game?',
  nextPlayerWarning: (name: string): string =>
    `${name} has not finished. Their game will be gone, and will not be scored.`,
  openBoard: 'This room’s board',
  untitled: 'This room',
  bests: 'Best of each player',
  nobodyYet: 'Nobody has finished yet.',
  rankingHidden: 'This room does not show its ranking.',
  forgotten: (name: string): string =>
    `This room does not know ${name} just now. Give the name again, and any games that are waiting will be sent under it.`,
};
