import type { Catalogue } from '../catalogue.js';
import { count, whole } from './count.js';
import { languageName } from './languages.js';

export const pages: Catalogue['pages'] = {
  name: 'Orbit Arcade',
  homeLink: 'Startseite',
  homeLinkLabel: 'Startseite von Orbit Arcade',
  progressLink: 'Fortschritt',
  language: 'Sprache',
  darkTheme: 'Dunkle Farben',
  needsScripts: 'Dieses Spiel braucht JavaScript.',
  embed: {
    noScripts: 'Diese Seite lässt das Spiel hier nicht laufen.',
    link: 'Spiel öffnen',
    howToOpen: 'Wenn nichts passiert, öffne den Link in einem neuen Tab.',
  },
  home: {
    title: 'Orbit Arcade: drei kleine Spiele',
    description:
      'Spaceman, Wordfinder und PatternLight: drei kostenlose Spiele, jeden Tag mit neuem Rätsel. Ohne Konto, ohne Werbung und auch offline.',
    heading: 'Drei kleine Spiele.',
    subheading: 'Jeden Tag ein neues Rätsel.',
    code: 'Raumcode',
    join: 'Los',
    invitation: 'Spiel mit eigenen Wörtern',
    invitationText:
      'Mach aus jeder Wortliste ein Schreib- oder Ratespiel. Teile es per Link, mit einer Klasse oder auf deiner Website.',
    playground: 'Spielwiese für deine Website',
    promise: 'Kein Konto, keine Werbung, kein Tracking. Läuft offline.',
  },
  make: {
    title: 'Eigenes Spiel',
    description:
      'Erstelle ein Spiel mit eigenen Wörtern und teile es per Link, mit einer Klasse oder auf einer Website.',
  },
  daily: {
    title: 'Tagesrätsel',
    description: 'Jeden Tag drei neue Rätsel, ein Ergebnis zum Teilen und frühere Tage zum Üben.',
  },
  progress: {
    title: 'Dein Fortschritt',
    description: 'Deine Rekorde, Serien, Diagramme und Replays, gespeichert in deinem Browser.',
  },
  room: { title: 'Dein Raum', description: 'Code, Lernende und Bericht eines Raums, für die Raumleitung.' },
  privacy: {
    title: 'Datenschutz',
    description: 'Was Orbit Arcade speichert, wo, wie lange und wer es sehen kann.',
  },
  credits: {
    title: 'Quellen',
    description: 'Quellen und Lizenzen der Wörter, der Schriften und des Codes von Orbit Arcade.',
    words:
      'Die englischen Wörter stammen aus SCOWL von Kevin Atkinson und anderen, die Grundformen aus WordNet 3.0 der Princeton University. Die Bedeutungen hat ein KI-Modell geschrieben. Die Reihenfolge nach Bekanntheit beruht auf Worthäufigkeiten aus OpenSubtitles, über OPUS und zxcvbn-ts. Die Ergänzungsliste, die Themen und die Listen ungeeigneter Wörter hat ein KI-Modell zugeordnet.',
    otherWords:
      'Die spanischen Wörter stammen aus dem Wörterbuch von Santiago Bosio und anderen sowie aus der spanischen Wortliste von Debian. Die französischen Wörter stammen aus dem Wörterbuch von Olivier R. und anderen. Beide Wörterbücher werden unter der Mozilla Public License verwendet. Welche Wörter gezeigt werden, hat ein KI-Modell ausgewählt.',
    translations: 'Die Übersetzungen der Arcade hat ein KI-Modell geschrieben. Korrekturen sind willkommen.',
    fonts:
      'Die Schriften sind Bungee Inline, Luckiest Guy und Orbitron, die ersten beiden auf die verwendeten Zeichen gekürzt. Die Arcade selbst steht unter der MIT-Lizenz.',
    notices: 'Lizenzhinweise zu Wörtern und Schriften',
    licences: 'Lizenzen der Bibliotheken',
  },
};

export const home: Catalogue['home'] = {
  play: 'Spielen',
  playGame: (game) => `${game} spielen`,
  daily: 'Tagesrätsel',
  dailyOf: (game) => `Tagesrätsel: ${game}`,
  waiting: 'Ein neues Rätsel wartet',
  started: 'Das heutige Rätsel läuft',
  quit: '✓ Heute gespielt',
  done: (score) => `✓ Heute geschafft: ${whole(score)}`,
  withStreak: (status, days) => `${status} · Serie: ${count(days, 'Tag', 'Tage')}`,
};

export const controls: Catalogue['controls'] = {
  close: 'Schließen',
  cancel: 'Abbrechen',
  tryAgain: 'Neuer Versuch',
  loading: 'Lädt\u00a0…',
  watch: 'Ansehen',
  share: 'Teilen',
  copy: 'Kopieren',
  copyOf: (label) => `Kopieren: ${label}`,
  copied: 'Kopiert.',
  selected: 'Der Text ist markiert. Kopiere ihn von dort.',
  saveQrCode: 'QR-Code speichern',
  tooLongForQrCode:
    'Diese Liste ist zu lang für einen QR-Code. Teile stattdessen den Link, oder nimm weniger Wörter oder kürzere Hinweise.',
};

export const words: Catalogue['words'] = {
  label: 'Sprache der Wörter',
  in: (language) => `Auf ${languageName(language)}`,
  offer: (language) => `Mit Wörtern auf ${languageName(language)} spielen`,
};
