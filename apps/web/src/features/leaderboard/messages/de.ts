import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const board: Translation<typeof en.board> = {
  title: 'Bestenliste',
  mode: 'Spielart',
  ownRank: 'Du bist hier auf Platz {rank}. {scoreName}: {score}',
  period: 'Wann',
  periods: { day: 'Heute', week: 'Diese Woche', all: 'Gesamt' },
  empty: 'Hier steht noch niemand. Mach den Anfang!',
  rank: 'Platz',
  player: 'Name',
  you: '(du)',
  watch: 'Dieses Spiel ansehen',
  playingAs: 'Du spielst als',
  manage: 'Ändern',
  haveCode: 'Ich habe einen Rettungscode',
  joined: 'Du bist dabei.',
  joinedAndClaimed: 'Du bist dabei, und dein Spiel steht in der Bestenliste.',
  joinedAndWaiting: 'Du bist dabei. Dein Spiel ist noch nicht in der Bestenliste angekommen.',
  notRanked: 'Ohne Bestenliste',
  game: 'Spiel',
  counts: 'Für die Bestenliste',
  chooseName: 'Tippe auf einen Namen, um das Spiel anzusehen.',
  invitation: 'Trag dich ein',
  addYourScore: 'Trag dein Ergebnis ein',
  otherGameFirst:
    'Du hast noch ein anderes Spiel offen. Spiel es zu Ende oder gib es auf, dann kommt das gewählte.',
};

export const account: Translation<typeof en.account> = {
  pitch:
    'Du brauchst nur einen Spitznamen. Alle können ihn und deine Spiele für die Bestenliste sehen. Deine anderen Spiele werden dort privat für deine anderen Geräte gespeichert.',
  nickname: 'Spitzname',
  join: 'Mitmachen',
  rename: 'Umbenennen',
  renamed: 'Umbenannt.',
  code: 'Rettungscode',
  showCode: 'Meinen Rettungscode zeigen',
  aboutCode:
    'Damit verbindest du ein weiteres Gerät oder stellst dieses wieder her. Behalte ihn für dich: Wer ihn hat, kann unter deinem Namen spielen.',
  qrCode: 'QR-Code zum Verbinden eines weiteren Geräts',
  unknownCode: 'Kein Profil hat diesen Rettungscode. Prüfe ihn und versuch es nochmal.',
  link: 'Dieses Gerät verbinden',
  askToLink: 'Dieses Gerät verbinden?',
  linkWarning:
    'Die Spiele und Rekorde auf diesem Gerät werden mit {name} geteilt, und deine Spiele für die Bestenliste zählen für dieses Profil.',
  switchWarning:
    'Dieses Gerät spielt als {current}. Beim Verbinden wechselt es zu {next} und nimmt seine Spiele und Rekorde dorthin mit. Ohne den Rettungscode von {current} geht das bisherige Profil verloren.',
  confirmLink: 'Verbinden',
  linked: 'Dieses Gerät ist verbunden, und deine Spiele und Rekorde sind da.',
  linkedInPart:
    'Dieses Gerät ist verbunden. Noch sind nicht alle Spiele und Rekorde da. Sie kommen bei einem späteren Besuch.',
  unknown:
    'Die Bestenliste kennt dieses Profil gerade nicht. Vielleicht wurde es gelöscht, oder der Server hat eine Störung. Hier wurde nichts entfernt.',
  hidden:
    'Wer die Bestenliste betreibt, hat dieses Profil ausgeblendet. Seine Spiele stehen daher in keiner Bestenliste.',
  forget: 'Dieses Profil vergessen',
  askToForget: 'Dieses Profil vergessen?',
  forgetWarning:
    'Dieses Gerät löscht seinen Schlüssel, und du kannst wieder neu mitmachen. Taucht das Profil wieder auf, erreichst du es nur mit seinem Rettungscode.',
  safariAdvice: 'Schreib dir deinen Rettungscode von der Seite „Fortschritt“ auf.',
  delete: 'Mein Profil löschen',
  askToDelete: 'Dein Profil löschen?',
  deleteWarning:
    'Dein Spitzname, deine Spiele, Rekorde und Plätze in Clubs verschwinden für immer aus der Bestenliste. Deine Geräte behalten ihre Spiele.',
  confirmDelete: 'Löschen',
  deleted: 'Alles über dich wurde aus der Bestenliste gelöscht.',
  aboutSync: 'Deine Spiele, Tagesrätsel und Tage in Folge hast du auf jedem Gerät, das du verbindest.',
  notSynced: 'Deine Spiele konnten gerade nicht übertragen werden. {why}',
  syncOffer:
    'Die Bestenliste kann alle deine Spiele privat speichern, damit sie auf deine anderen Geräte mitkommen.',
  beginSync: 'Meine Spiele dort speichern',
};
