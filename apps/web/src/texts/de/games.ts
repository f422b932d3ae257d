import type { Catalogue } from '../catalogue.js';
import { count } from './count.js';
import { languageName } from './languages.js';

type Games = Catalogue['games'];

const DIFFICULTIES = { beginner: 'Leicht', medium: 'Mittel', expert: 'Schwer' };
const SPELLING = {
  look: 'sehen und schreiben',
  listen: 'hören und schreiben',
  clue: 'nach Hinweis schreiben',
};
const PACES = { calm: 'ruhiges Tempo', brisk: 'flottes Tempo' };

function modeName(kind: string, ...details: (string | false | null | undefined)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? `${kind}: ${given.join(', ')}` : kind;
}

function points(score: number): string {
  return count(score, 'Punkt', 'Punkte');
}

function timer(minutes: number | null): string {
  return minutes ? count(minutes, 'Minute', 'Minuten') : 'Ohne Uhr';
}

const spaceman: Games['spaceman'] = {
  title: 'Spaceman',
  tagline: 'Errate das Wort und starte die Rakete.',
  description:
    'Errate das Wort Buchstabe für Buchstabe und starte die Rakete. Ein kostenloses Wortspiel für jedes Alter.',
  scoreName: 'Punkte',
  scale: (words) => `Die volle Punktzahl gibt es für ${count(words, 'Wort', 'Wörter')}, ohne Tipp gelöst.`,
  scaleOfSpelling: (words) =>
    `Die volle Punktzahl gibt es für ${count(words, 'Wort', 'Wörter')}, gleich richtig und ohne Tipp.`,
  rankedHint: 'Nur Serien werden gewertet. Wähle „Serie“ unter „Optionen“.',
  options: {
    task: 'Aufgabe',
    cue: 'Wortvorgabe',
    capitals: 'Großschreibung',
    difficulty: 'Stufe',
    length: 'Buchstaben pro Wort',
    seconds: 'Zeit pro Wort',
    rounds: 'Wörter pro Spiel',
    words: 'Wörter eingeben, einfügen oder eine Datei hierher ziehen',
    language: 'Sprache deiner Liste',
    clueLanguage: 'Sprache der Hinweise',
  },
  activities: {
    guess: {
      label: 'Buchstaben raten',
      about: 'Jedes Wort wird Buchstabe für Buchstabe aufgedeckt. Das prüft keine Rechtschreibung.',
    },
    look: { label: 'Sehen, abdecken, schreiben', about: 'Man sieht das Wort, deckt es ab und schreibt es.' },
    listen: {
      label: 'Hören und schreiben',
      about:
        'Das Gerät spricht Wort und Hinweis. Ohne Stimme für die Sprache wird das Wort als gezeigt vermerkt.',
    },
    clue: {
      label: 'Nach Hinweis schreiben',
      about: 'Man sieht nur den Hinweis, etwa eine Bedeutung oder eine Übersetzung.',
    },
  },
  spokenInEnglish:
    'Die Wörter werden englisch ausgesprochen, wenn du die Sprache deiner Liste nicht einstellst.',
  builtInWords: 'Ohne eigene Wörter wird mit den mitgelieferten gespielt.',
  noMeanings:
    'Diese mitgelieferten Wörter haben keine Bedeutungen und werden daher zum Merken gezeigt. Füge eigene Wörter hinzu.',
  withoutClues: (words) =>
    `Diese brauchen einen Hinweis, der das Wort nicht verrät. Bis dahin werden sie gezeigt und als gezeigt vermerkt: ${words}.`,
  sameClue: (words) => `Diese haben denselben Hinweis, daher ist jedes davon richtig: ${words}.`,
  soundAlike: (words) =>
    `Diese klingen wie andere Wörter. Gib jedem einen Satz als Hinweis, der mit vorgelesen wird: ${words}.`,
  capitalsCount: (words) =>
    `Die Großschreibung zählt, daher müssen diese genau so geschrieben werden: ${words}.`,
  values: { ...DIFFICULTIES, any: 'Egal', streak: 'Serie', ignore: 'Zählt nicht', count: 'Zählt' },
  seconds: (seconds) => (seconds ? count(seconds, 'Sekunde', 'Sekunden') : 'Ohne Uhr'),
  language: languageName,
  mode({ pool, rounds, seconds, task, cue, capitals }, listTitle = 'Deine eigene Liste') {
    const words = rounds === 'streak' ? 'Serie' : rounds === 1 ? 'ein Wort' : count(rounds, 'Wort', 'Wörter');
    return modeName(
      pool ? DIFFICULTIES[pool.difficulty] : listTitle,
      task && SPELLING[cue ?? 'look'],
      capitals && 'Großschreibung zählt',
      pool && pool.length !== 'any' ? `${words} mit ${pool.length} Buchstaben` : words,
      seconds !== null && `${count(seconds, 'Sekunde', 'Sekunden')} pro Wort`,
    );
  },
  daily: points,
  boast: (marks, score) => `${marks} ${points(score)}`,
  longRun: (words, marks) => `${count(words, 'Wort', 'Wörter')} ${marks}`,
};

const wordfinder: Games['wordfinder'] = {
  title: 'Wordfinder',
  scale: (score) => `Die volle Punktzahl gibt es für ${points(score)} im Spiel.`,
  scaleOfPuzzle:
    'Die volle Punktzahl gibt es für so viele Punkte, wie alle versteckten Wörter ohne Tipps bringen.',
  tagline: 'Lege Wörter, bevor die Zeit abläuft.',
  description:
    'Finde in deinen Steinen so viele Wörter wie möglich, bevor die Zeit abläuft. Kostenlos und auch offline spielbar.',
  scoreName: 'Punkte',
  rankedHint: 'Nur Spiele auf Zeit mit den üblichen Wörtern werden gewertet.',
  options: {
    goal: 'Ziel',
    letters: 'Buchstaben',
    minutes: 'Spielzeit',
    allow: 'Wörter, die zusätzlich zählen',
    ban: 'Gesperrte Wörter',
  },
  minutes: timer,
  comeUp: (words) => `Diese können vorkommen, wenn ein Vorrat ihre Buchstaben hat: ${words.join(', ')}.`,
  unspellable: (words) =>
    `Diese bringen mit keinem Vorrat Punkte und ändern daher nichts: ${words.join(', ')}.`,
  values: { ten: 'Klassisch', all: 'Finde alle' },
  ranks: {
    cadet: 'Kadett',
    pilot: 'Pilot',
    navigator: 'Navigator',
    captain: 'Kapitän',
    commander: 'Commander',
    legend: 'Legende',
  },
  mode: ({ goal, letters, minutes, hasOwnWords }, listTitle) =>
    modeName(
      goal === 'all' ? 'Finde alle' : timer(minutes),
      `${letters} Buchstaben`,
      hasOwnWords && (listTitle ?? 'eigene Wörter'),
    ),
  points: (score, rank) => `${rank}, ${points(score)}`,
  boast: (score, words, rank) =>
    `🟨 ${rank ? `${rank}: ` : ''}${points(score)} mit ${count(words, 'Wort', 'Wörtern')}`,
  boastOfPuzzle: (filled, slots, score) => `🟨 ${filled} von ${slots} Wörtern, ${points(score)}`,
};

const patternlight: Games['patternlight'] = {
  title: 'PatternLight',
  scale: (levels) =>
    `Die volle Punktzahl gibt es für ${count(levels, 'geschafftes Level', 'geschaffte Level')}.`,
  tagline: 'Merk dir die Lichter und tippe sie nach.',
  description:
    'Vier Felder leuchten auf, du tippst die Folge nach. Ein kostenloses Spiel, das dein Gedächtnis fit hält.',
  scoreName: 'Level',
  options: { sequence: 'Folge', order: 'Richtung', pace: 'Tempo', regain: 'Herzen zurückholen' },
  values: {
    fresh: 'Jedes Level neu',
    growing: 'Wachsend',
    forward: 'Vorwärts',
    reverse: 'Rückwärts',
    calm: 'Ruhig',
    normal: 'Normal',
    brisk: 'Flott',
    false: 'Aus',
    true: 'An',
  },
  mode: ({ sequence, order, pace, regain }) =>
    modeName(
      sequence === 'growing' ? 'Wachsende Folge' : 'Klassisch',
      order === 'reverse' && 'rückwärts',
      pace !== 'normal' && PACES[pace],
      regain && 'Herzen zurückholen',
    ),
  level: (level) => `Level ${level}`,
  boast: (level) => `🔴🟡🟢🔵 Level ${level}`,
};

export const games: Games = { spaceman, wordfinder, patternlight };
