import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const clubs: Translation<typeof en.clubs> = {
  title: 'Clubs',
  pitch: 'Spiel die Tagesrätsel mit Familie oder Freunden und sieh, was alle geschafft haben.',
  yours: 'Deine Clubs',
  make: 'Club gründen',
  name: 'Name des Clubs',
  yourNickname: 'Dein Spitzname',
  invited:
    'Du bist in diesen Club eingeladen. Seine Mitglieder sehen dann deinen Spitznamen, deine Ergebnisse in den Tagesrätseln und die Aufzeichnungen dazu.',
  join: 'Dem Club beitreten',
  joinAs: 'Als {name} beitreten',
  hidden: 'Gespielt',
  gaveUp: 'Nicht beendet',
  aboutDay:
    'Beende ein Rätsel, um die Ergebnisse der anderen zu sehen. Tippe dann auf einen Namen, um das Spiel anzusehen.',
  week: 'Die Woche bis {date}',
  stars: 'Sterne',
  played: 'Rätsel',
  aboutWeek:
    'Das beste Ergebnis in jedem Rätsel bringt einen Stern, wenn mindestens zwei es gespielt haben. Die Woche beginnt am Montag.',
  invite: 'Jemanden einladen',
  link: 'Wer diesen Link hat, kann beitreten',
  changeLink: 'Link ändern',
  askToChange: 'Link ändern?',
  changeWarning: 'Mit dem alten Link kann niemand mehr beitreten. Die Mitglieder bleiben.',
  manage: 'Mitglieder und Club verlassen',
  remove: 'Entfernen',
  askToRemove: '{name} entfernen?',
  removeWarning:
    'Mit diesem Link kommt die Person nur mit einem neuen Profil zurück. Ändere auch den Link, um das zu verhindern.',
  leave: 'Club verlassen',
  askToLeave: 'Diesen Club verlassen?',
  leaveWarning: 'Die Mitglieder sehen deine Ergebnisse dann nicht mehr. Mit dem Link kannst du zurückkommen.',
  nextOwner: '{name} kümmert sich dann an deiner Stelle um den Club.',
  lastOut: 'Du bist das einzige Mitglied, also wird der Club gelöscht.',
  needsSync:
    'Für einen Club speichert die Bestenliste alle deine Spiele. Mitglieder sehen nur deine Tagesrätsel.',
  notSyncing:
    'Dieses Gerät sendet deine Ergebnisse noch nicht. Schalte das unter „Fortschritt“ bei deinen Daten ein.',
  dayBefore: 'Der Tag davor',
  nextDay: 'Der nächste Tag',
};
