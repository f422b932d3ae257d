import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const delivery: Translation<typeof en.delivery> = {
  joinToClaim: 'In die Bestenliste eintragen',
  joinAgain: 'Wieder mitmachen und Ergebnis eintragen',
  sending: 'Ergebnis wird gesendet\u00a0…',
  sent: 'Ergebnis gesendet',
  sentToRoom: 'Ergebnis an deine Lehrkraft gesendet',
  nameAgain: 'Ergebnis gespeichert. Drücke „Nächste Person“ und melde dich neu an',
  notTaken: 'Dein Ergebnis wurde nicht angenommen. Es ist hier gespeichert',
  waitingInPage: 'Noch nicht gesendet. Lass die Seite offen',
  waiting: 'Ergebnis gespeichert. Es wird später gesendet',
  rank: 'Du bist auf Platz {rank}',
  roomGone:
    'Ein Ergebnis konnte nicht gesendet werden, weil die Lehrkraft die Aufgabe gelöscht hat. Es bleibt auf diesem Gerät.',
  refused: 'Die Bestenliste hat ein Ergebnis nicht angenommen. {why} Es bleibt auf diesem Gerät.',
};
