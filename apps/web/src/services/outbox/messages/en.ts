/** How a result stands on its way to the scoreboard. */
export const delivery = {
  joinToClaim: 'Join to rank this game',
  joinAgain: 'Join again to rank this game',
  sending: 'Sending your result…',
  sent: 'Result sent',
  sentToRoom: 'Result sent to the room',
  nameAgain: 'Result kept. Press Next player, and type your name again',
  notTaken: 'Result not taken, but kept',
  waitingInPage: 'Not sent yet. Keep this page open',
  waiting: 'Result kept, to send later',
  rank: 'Your rank: {rank}',
  roomGone: 'A result could not be sent, because its room has been removed. It is kept on this device.',
  refused: 'The scoreboard did not take a result. {why} It is kept on this device.',
} as const;
