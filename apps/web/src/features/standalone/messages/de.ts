import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const files: Translation<typeof en.files> = {
  title: 'Oder herunterladen',
  aboutFile:
    'Eine einzige Datei: öffnen und spielen, auch ohne Internet. Du bekommst keine Ergebnisse zurück.',
  file: 'HTML-Datei herunterladen',
  aboutPackage:
    'Ein Paket für Moodle, Canvas oder eine andere Lernplattform. Es meldet pro Person das beste beendete Spiel.',
  passMark: 'Bestanden ab (von 100)',
  package: 'SCORM-Paket herunterladen',
  made: 'Fertig. Sieh in deinen Downloads nach.',
  notLoaded: 'Die Datei konnte nicht erstellt werden. Prüfe deine Verbindung und versuch es nochmal.',
  notRunning:
    'Wenn kein Spiel erscheint, speichere diese Datei und öffne sie in einem Browser: Safari 16.4, Chrome 111, Firefox 121 oder neuer.',
};
