import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const room: Translation<typeof en.room> = {
  who: 'Wer spielt?',
  play: 'Spielen',
  isItStill: 'Bist du {name}?',
  yesItIs: 'Ja, ich bin {name}',
  someoneElse: 'Nein, ich bin jemand anders',
  pickName: 'Wer spielt? Wähle deinen Namen.',
  typeListedName: 'Gib deinen Namen so ein, wie deine Lehrkraft ihn schreibt.',
  unnamed: 'Jemand aus der Klasse',
  notListed: 'Mein Name fehlt',
  everyoneSees:
    'Deine Lehrkraft sieht deine Spiele. Andere in diesem Raum sehen deinen Rekord und vielleicht deinen Namen.',
  teacherSees: 'Deine Lehrkraft sieht deine Spiele. Die anderen sehen dein Ergebnis nicht.',
  tooManyCodes:
    'Hier wurden zu viele falsche Codes eingegeben. Warte eine Minute oder nimm den Link oder QR-Code deiner Lehrkraft.',
  nextPlayer: 'Nächste Person',
  askForNextPlayer: 'Wirklich aufhören?',
  nextPlayerWarning: '{name} ist noch nicht fertig. Das Spiel ist dann weg und zählt nicht.',
  openBoard: 'Rangliste des Raums',
  untitled: 'Dieser Raum',
  bests: 'Rekord pro Person',
  nobodyYet: 'Noch ist niemand fertig.',
  rankingHidden: 'Dieser Raum zeigt seine Rangliste nicht.',
  forgotten:
    'Dieser Raum kennt {name} gerade nicht. Gib den Namen nochmal ein, dann werden wartende Spiele unter diesem Namen gesendet.',
};
