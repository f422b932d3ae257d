import type { Catalogue } from '../catalogue.js';
import { whole } from './count.js';

export const board: Catalogue['board'] = {
  title: 'Bestenliste',
  mode: 'Modus',
  playThisMode: 'Diesen Modus spielen',
  playThisModeNext: 'Diesen Modus im nächsten Spiel spielen',
  ownRank: (rank, scoreName, score) => `Du bist hier auf Platz ${whole(rank)}. ${scoreName}: ${whole(score)}`,
  period: 'Zeitraum',
  periods: { day: 'Heute', week: 'Diese Woche', all: 'Gesamt' },
  empty: 'In dieser Rangliste steht noch niemand.',
  rank: 'Platz',
  player: 'Name',
  you: '(du)',
  watch: 'Dieses Spiel ansehen',
  playingAs: 'Du spielst als',
  manage: 'Verwalten',
  haveCode: 'Ich habe einen Rettungscode',
  joined: 'Du bist dabei.',
  joinedAndClaimed: 'Du bist dabei, und dein Spiel steht in der Bestenliste.',
  joinedAndWaiting: 'Du bist dabei. Dieses Spiel ist noch nicht in der Rangliste angekommen.',
  joinedMidGame: 'Du bist dabei. Dein laufendes Spiel zählt.',
  joinedAndRanked: 'Du bist dabei. Dein nächstes Spiel zählt.',
};

export const account: Catalogue['account'] = {
  pitch:
    'Zum Mitmachen reicht ein Spitzname: keine E-Mail, kein Tracking. Dein Spitzname, deine gewerteten Ergebnisse und deren Replays sind öffentlich.',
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
  linkWarning: (name) =>
    `Die Rekorde auf diesem Gerät werden mit ${name} geteilt, und deine gewerteten Spiele zählen für dieses Profil.`,
  switchWarning: (current, next) =>
    `Dieses Gerät spielt als ${current}. Beim Verbinden wechselt es zu ${next} und nimmt seine Rekorde dorthin mit. Ohne den Rettungscode von ${current} geht das bisherige Profil verloren.`,
  confirmLink: 'Verbinden',
  linked: 'Dieses Gerät ist verbunden, und deine Rekorde sind da.',
  linkedWithoutBests:
    'Dieses Gerät ist verbunden. Deine Rekorde konnten noch nicht geladen werden und kommen bei einem späteren Besuch.',
  unknown:
    'Die Bestenliste kennt dieses Profil gerade nicht. Vielleicht wurde es gelöscht, oder der Server hat eine Störung. Hier wurde nichts entfernt.',
  hidden:
    'Wer die Bestenliste betreibt, hat dieses Profil ausgeblendet. Seine Spiele stehen daher in keiner Rangliste.',
  forget: 'Dieses Profil vergessen',
  askToForget: 'Dieses Profil vergessen?',
  forgetWarning:
    'Dieses Gerät verwirft seinen Schlüssel, und du kannst wieder neu mitmachen. Taucht das Profil wieder auf, erreichst du es nur mit seinem Rettungscode.',
  safariAdvice: 'Schreib dir deinen Rettungscode von der Seite „Fortschritt“ auf.',
  delete: 'Mein Profil löschen',
  askToDelete: 'Dein Profil löschen?',
  deleteWarning:
    'Dein Spitzname, deine Plätze, Replays und Rekorde verschwinden für immer aus der Bestenliste.',
  confirmDelete: 'Löschen',
  deleted: 'Alles über dich wurde aus der Bestenliste gelöscht.',
};

export const ranking: Catalogue['ranking'] = {
  standings: { ranked: 'Gewertet', claimable: 'Wertbar', unranked: 'Ungewertet' },
  joinToClaim: 'In die Bestenliste',
  joinAgain: 'Wieder in die Bestenliste',
  sending: 'Ergebnis wird gesendet\u00a0…',
  sent: 'Ergebnis gesendet',
  sentToRoom: 'Ergebnis an den Raum gesendet',
  nameAgain: 'Ergebnis gespeichert. Drücke „Nächste Person“ und gib deinen Namen neu ein',
  notTaken: 'Nicht angenommen, aber gespeichert',
  waitingInPage: 'Noch nicht gesendet. Lass die Seite offen',
  notRanked: 'Nicht gewertet',
  waiting: 'Ergebnis wird später gesendet',
  rank: (rank) => `Dein Platz: ${whole(rank)}`,
  roomGone:
    'Ein Ergebnis konnte nicht gesendet werden, weil sein Raum gelöscht wurde. Es bleibt auf diesem Gerät.',
  refused: (why) => `Die Bestenliste hat ein Ergebnis nicht angenommen. ${why} Es bleibt auf diesem Gerät.`,
};

export const room: Catalogue['room'] = {
  who: 'Wer spielt?',
  play: 'Spielen',
  isItStill: (name) => `Bist du ${name}?`,
  yesItIs: (name) => `Ja, ich bin ${name}`,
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
  nextPlayerWarning: (name) => `${name} ist noch nicht fertig. Das Spiel ist dann weg und zählt nicht.`,
  openBoard: 'Rangliste des Raums',
  untitled: 'Dieser Raum',
  bests: 'Rekord pro Person',
  nobodyYet: 'Noch ist niemand fertig.',
  rankingHidden: 'Dieser Raum zeigt seine Rangliste nicht.',
  forgotten: (name) =>
    `Dieser Raum kennt ${name} gerade nicht. Gib den Namen nochmal ein, dann werden wartende Spiele unter diesem Namen gesendet.`,
};
