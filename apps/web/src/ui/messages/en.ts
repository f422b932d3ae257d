/** The controls that several pages share. */
export const controls = {
  close: 'Close',
  cancel: 'Cancel',
  tryAgain: 'Try again',
  loading: 'Loading…',
  watch: 'Watch replay',
  share: 'Share',
  copy: 'Copy',
  copyOf: 'Copy: {label}',
  copied: 'Copied.',
  selected: 'The text is selected. Copy it from there.',
  saveQrCode: 'Save the QR code',
  tooLongForQrCode:
    'This list is too long for a QR code. Share the link instead, or use fewer words or shorter clues.',
  safariWarning:
    'This browser can erase all that the arcade keeps here, keys and history too, if you stay away for a week.',
  outOfDate: 'The scoreboard is not answering, so this may be out of date. It will catch up by itself.',
} as const;

/** The names of the site and its pages, in links. */
export const nav = {
  name: 'Orbit Arcade',
  home: 'Home',
  homeLabel: 'Orbit Arcade home',
  progress: 'Progress',
  make: 'Make a game',
  privacy: 'Privacy',
  language: 'Language',
  play: 'Play',
  playGame: 'Play {game}',
  create: 'Make',
} as const;
