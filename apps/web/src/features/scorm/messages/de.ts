import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const scorm: Translation<typeof en.scorm> = {
  noPlatform: 'Das Spiel wurde nicht über eine Lernplattform geöffnet, daher wird nichts gemeldet.',
  notOpened:
    'Die Lernplattform hat nicht geantwortet, daher wird nichts gemeldet. Öffne das Spiel nochmal in deinem Kurs.',
  noCredit:
    'Die Lernplattform hat das Spiel nur zur Ansicht geöffnet, daher wird nichts gemeldet. Starte dort einen neuen Versuch, um bewertet zu werden.',
  notSaved:
    'Die Lernplattform hat deinen letzten Stand nicht angenommen. Lass diese Seite offen, dann wird er erneut gesendet.',
  lostPlace: 'Dein Spielstand passt nicht zu diesem Spiel, daher beginnst du von vorn.',
  placeFull: 'Dieses Spiel ist zu lang, um deinen Spielstand zu speichern. Spiel es zu Ende, bevor du gehst.',
  passMark: 'Bestanden ab:',
  grade: 'Beste gemeldete Bewertung:',
  passed: 'Du hast bestanden.',
  unmarked: 'Wörter, die gezeigt werden mussten und nicht bewertet werden:',
  shown: '(gezeigt)',
};
