/** How a result stands on its way to the scoreboard. */
export const delivery = {
  joinToClaim: 'Put this score on the scoreboard',
  joinAgain: 'Join the scoreboard again to add this score',
  sending: 'Sending your result…',
  sent: 'Result sent',
  sentToRoom: 'Result sent to your teacher',
  nameAgain: 'Result kept. Press Next player, and sign in again',
  notTaken: 'Your result was not accepted. It is saved here',
  waitingInPage: 'Not sent yet. Keep this page open',
  waiting: 'Result saved. It will be sent later',
  rank: 'You are number {rank}',
  roomGone:
    'A result could not be sent, because the teacher has removed that work. It is kept on this device.',
  refused: 'The scoreboard did not take a result. {why} It is kept on this device.',
} as const;
