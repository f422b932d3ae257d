/** What the build writes into the pages, where they have a name such as `{{pages.home.title}}`. */
export const pages = {
  darkTheme: 'Dark colours',
  needsScripts: 'This game needs JavaScript.',
  embed: {
    noScripts: 'This page does not let the game run here.',
    link: 'Open the game',
    howToOpen: 'If nothing happens, open that link in a new tab.',
  },
  home: {
    title: 'Orbit Arcade: three small games',
    description:
      'Spaceman, Wordfinder and PatternLight: three free games with a new puzzle every day. No account, no ads, and they work offline.',
    heading: 'Today’s puzzles',
    code: 'Class or card code',
    classes: 'Your classes',
    join: 'Join',
    invitation: 'For teachers and parents',
    invitationText:
      'Turn this week’s words into a spelling game. Play it at home, or share it with a class and see who knows which words.',
    playground: 'Put a game on your website',
    promise: 'No account, no ads, no tracking. Works offline.',
  },
  make: {
    description: 'Set up a game with your own words, and share it as a link, with a class, or on a website.',
  },
  daily: {
    title: 'Daily puzzles',
    description: 'Three new puzzles every day, one result to share, and past days to practise.',
  },
  progress: {
    title: 'Your progress',
    description: 'Your best scores, days in a row, charts and replays, kept in your own browser.',
  },
  room: { title: 'Your classes', description: 'Set a class’s spelling for the week, and see who needs you.' },
  pupil: { description: 'What your teacher has set, and what you have done.' },
  privacy: { description: 'What Orbit Arcade keeps, where, for how long, and who can see it.' },
  credits: {
    title: 'Credits',
    description: 'The sources and licences of the words, fonts and code in Orbit Arcade.',
    words:
      'The English words come from SCOWL, by Kevin Atkinson and others, with base forms from WordNet 3.0, by Princeton University. The meanings are model-written. The order of familiarity uses word counts from OpenSubtitles, through OPUS and zxcvbn-ts. The supplement, the topics and the lists of unsuitable words are model-labelled.',
    otherWords:
      'The Spanish words come from the dictionary by Santiago Bosio and others, and from Debian’s Spanish word list. The French words come from the dictionary by Olivier R. and others. Both dictionaries are used under the Mozilla Public License. The choice of words to show is model-labelled.',
    translations: 'The translations of the arcade are model-written. Corrections are welcome.',
    fonts:
      'The fonts are Nunito, Bungee Inline and Luckiest Guy, cut down to the letters in use, and Orbitron and Andika. The arcade itself is under the MIT licence.',
    notices: 'Notices for the words and fonts',
    licences: 'Licences of the libraries',
    course:
      'The spelling course has the words of England’s national curriculum, from the Department for Education under the Open Government Licence, and those of Edward W. Dolch. Its sentences are model-written.',
  },
  scoreboard: { description: 'The best scores in each game: today, this week and ever.' },
} as const;

export const home = {
  daily: 'Today’s puzzle',
  waiting: 'Not played today',
  started: 'Started. Carry on!',
  quit: '✓ Played today',
  done: '✓ Today: {score}',
  freePlayOf: 'Free play: {game}',
  seeResult: 'See result',
} as const;

export const privacy = {
  device: 'On your device',
  deviceKeeps:
    'Your games, best scores, days in a row and settings are kept in this browser. So are your word lists, the colours and address that you gave for a website, a class list or a week’s words that you have typed and not yet sent, your keys to the scoreboard and to your classes, the name, key and work of the pupil who last signed in to a class, and results that are still to be sent. You can erase all of it on the Progress page. A link to a game holds its words and moves after the # sign, which a browser does not send to any server.',
  noTracking: 'There are no cookies, adverts or analytics, and nothing is loaded from anyone else.',
  boards: 'Public boards',
  noBoards:
    'This server has no public boards. Nobody can join it, except as a pupil in a class. If it had boards before, it keeps those who joined then, unseen, until they are deleted.',
  visitors:
    'Until you join, the scoreboard stores nothing about you. Your browser asks it for random numbers, which name nobody.',
  members:
    'If you join, it keeps your nickname, when you joined, your best scores, and the moves and time of each scoreboard game, including any that you finished in the day before you joined. Anyone can see your nickname, your scoreboard scores and their replays. “Delete my player”, on the Progress page, removes all of it.',
  classes: 'Classes',
  classesKeep:
    'A class keeps its name, its groups, and the work that is set, with its words and dates. For each pupil it keeps a name, their groups, the code on their card, and when they signed in. For each game, finished or not, it keeps the moves, the score, what was written for each word, and when it was played.',
  classesShow:
    'Anyone with a link to a piece of work sees its words once it has begun and, if the teacher shows them, the best scores. Anyone with the class’s code or link sees its name, and can join it as a newcomer and see its work, unless the teacher has closed the link. They see pupils’ names only while the teacher has the door open, which is for an hour at a time. A card opens that pupil’s marks. The teacher and their assistant see every name and every game.',
  classesRemove:
    'Only the teacher renames or removes a pupil, or moves or removes a game. That holds too for a player of the public boards who has played in a class. The teacher can export the whole class, and delete it.',
  classesLast: 'A class is kept until it is deleted.',
  classesEnd: {
    one: 'Work is removed, with its games, {count} day after it is set or begins. A class goes with its last work, with all its pupils.',
    other:
      'Work is removed, with its games, {count} days after it is set or begins. A class goes with its last work, with all its pupils.',
  },
  anyoneMakesClasses: 'Anyone can start a class.',
  classesNeedPassword: 'Starting a class needs a password.',
  server: 'The server',
  logs: 'The scoreboard asks for no email address. It stores no network address, and its logs hold no name, key or address. Whoever hosts this site may keep logs of their own.',
  operator:
    'Whoever runs the scoreboard can find and erase a player, a pupil, a piece of work or a class. Their backups hold what was there when each was made.',
  noScoreboard:
    'This site has no scoreboard, so nothing that you play is sent anywhere. Whoever hosts it may keep logs of visits.',
  cannotAsk: '{why} So this page cannot say what it keeps. Try again later.',
  history:
    'It also keeps every game that you finish or have finished on a linked device, with its words and moves, and how each daily puzzle went. No other player can read these. The members of a club that you join see your nickname and your daily puzzles of the last two weeks, with their replays. “Delete my player” removes these too.',
  children:
    'A child’s name and school year, if you give them for spelling practice, stay in this browser too.',
  reviews:
    'It keeps the same of each review, and whether a pupil uses letter tiles. A review is removed with its pupil, or when work of its age is.',
} as const;
