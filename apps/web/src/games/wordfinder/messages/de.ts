import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const wordfinder: Translation<typeof en.wordfinder> = {
  title: 'Wordfinder',
  scale: {
    one: 'Die volle Punktzahl gibt es für {count} Punkt im Spiel.',
    other: 'Die volle Punktzahl gibt es für {count} Punkte im Spiel.',
  },
  scaleOfPuzzle:
    'Die volle Punktzahl gibt es für so viele Punkte, wie alle versteckten Wörter ohne Tipps bringen.',
  tagline: 'Finde Wörter in den Buchstaben, bevor die Zeit abläuft.',
  description:
    'Finde in deinen Buchstaben so viele Wörter wie möglich, bevor die Zeit abläuft. Kostenlos und auch ohne Internet spielbar.',
  scoreName: 'Punkte',
  scoreInSentence: 'Punkte',
  options: {
    goal: 'Ziel',
    letters: 'Buchstaben',
    minutes: 'Spielzeit',
    allow: 'Wörter, die zusätzlich zählen',
    ban: 'Gesperrte Wörter',
    rack: 'Vorgegebene Buchstaben',
  },
  minutes: { zero: 'Ohne Uhr', one: '{count} Minute', other: '{count} Minuten' },
  comeUp: 'Diese können vorkommen, wenn ein Spiel ihre Buchstaben hat: {words}.',
  unspellable: 'Diese lassen sich in diesem Spiel nie legen und ändern daher nichts: {words}.',
  values: { ten: 'Zehn Wörter', all: 'Finde alle' },
  ranks: {
    cadet: 'Kadett',
    pilot: 'Pilot',
    navigator: 'Navigator',
    captain: 'Kapitän',
    commander: 'Kommandant',
    legend: 'Legende',
  },
  boast: { one: '🟨 {points} mit {count} Wort', other: '🟨 {points} mit {count} Wörtern' },
  boastWithRank: {
    one: '🟨 {rank}: {points} mit {count} Wort',
    other: '🟨 {rank}: {points} mit {count} Wörtern',
  },
  wordsAndPoints: '{count} von {slots} Wörtern, {points}',
  modes: { letters: '{letters} Buchstaben', ownWords: 'eigene Wörter' },
  pointCount: { one: '{count} Punkt', other: '{count} Punkte' },
};
