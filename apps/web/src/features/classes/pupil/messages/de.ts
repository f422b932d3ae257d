import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const pupil: Translation<typeof en.pupil> = {
  who: 'Wer spielt?',
  play: 'Spielen',
  isItStill: 'Bist du {name}?',
  yesItIs: 'Ja, ich bin {name}',
  someoneElse: 'Nein, ich bin jemand anders',
  pickName: 'Wer spielt? Wähle deinen Namen.',
  notListed: 'Mein Name fehlt',
  backToNames: 'Meinen Namen wählen',
  card: 'Der Code auf deiner Karte',
  haveCard: 'Ich habe meine Karte',
  noCard: 'Ich habe keine Karte',
  everyoneSees:
    'Deine Lehrkraft sieht deine Spiele. Andere in deiner Klasse sehen deinen Rekord und vielleicht deinen Namen.',
  teacherSees: 'Deine Lehrkraft sieht deine Spiele.',
  tooManyCodes: 'Hier wurden zu viele falsche Codes eingegeben. Warte eine Minute und versuch es nochmal.',
  forgotten:
    'Die Klasse kennt {name} gerade nicht. Melde dich nochmal an. Dann werden wartende Spiele gesendet.',
  noClassYet: 'Gib auf der Startseite von Orbit Arcade den Code deiner Klasse oder deiner Karte ein.',
  myWork: 'Meine Aufgaben',
  hello: 'Hallo, {name}',
  begun: 'Weiter',
  known: '{known} von {marked}',
  score: 'Ergebnis: {score}',
  waiting: 'Fertig',
  nothingNow: 'Gerade gibt es nichts zu tun.',
  doneBefore: 'Schon gemacht',
  offline: 'Kein Internet. Du kannst trotzdem spielen. Deine Aufgaben werden später gesendet.',
  rememberMe: 'Das ist mein Gerät. Angemeldet bleiben',
  nextPlayer: 'Nächste Person',
  askForNextPlayer: 'Wirklich aufhören?',
  unfinishedWarning:
    '{name} ist mit einem Spiel noch nicht fertig. Spielt jemand anders, muss {name} es neu anfangen.',
  openBoard: 'Rekorde',
  bests: 'Rekord pro Person',
  unnamed: 'Jemand aus der Klasse',
  nobodyYet: 'Noch ist niemand fertig.',
  rankingHidden: 'Deine Lehrkraft zeigt die Ergebnisse nicht.',
};
