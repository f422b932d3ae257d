export const room = {
  who: 'Who is playing?',
  play: 'Play',
  isItStill: 'Is it still {name}?',
  yesItIs: 'Yes, I am {name}',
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
  nextPlayerWarning: '{name} has not finished. Their game will be gone, and will not be scored.',
  openBoard: 'This room’s board',
  untitled: 'This room',
  bests: 'Best of each player',
  nobodyYet: 'Nobody has finished yet.',
  rankingHidden: 'This room does not show its ranking.',
  forgotten:
    'This room does not know {name} just now. Give the name again, and any games that are waiting will be sent under it.',
} as const;
