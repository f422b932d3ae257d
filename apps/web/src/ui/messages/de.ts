import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const controls: Translation<typeof en.controls> = {
  close: 'Schließen',
  cancel: 'Abbrechen',
  tryAgain: 'Neuer Versuch',
  loading: 'Lädt\u00a0…',
  watch: 'Spiel ansehen',
  share: 'Teilen',
  copy: 'Kopieren',
  copyOf: 'Kopieren: {label}',
  copied: 'Kopiert.',
  selected: 'Der Text ist markiert. Kopiere ihn von dort.',
  saveQrCode: 'QR-Code speichern',
  tooLongForQrCode:
    'Diese Liste ist zu lang für einen QR-Code. Teile stattdessen den Link, oder nimm weniger Wörter oder kürzere Hinweise.',
  safariWarning:
    'Wenn du eine Woche wegbleibst, kann dieser Browser alles löschen, was Orbit Arcade hier speichert, auch Schlüssel und Verlauf.',
  outOfDate:
    'Die Bestenliste antwortet nicht, daher ist dieser Stand vielleicht veraltet. Er aktualisiert sich von selbst.',
};

export const nav: Translation<typeof en.nav> = {
  name: 'Orbit Arcade',
  home: 'Startseite',
  homeLabel: 'Startseite von Orbit Arcade',
  progress: 'Fortschritt',
  make: 'Spiel erstellen',
  privacy: 'Datenschutz',
  language: 'Sprache',
  play: 'Spielen',
  playGame: '{game} spielen',
  create: 'Erstellen',
};
