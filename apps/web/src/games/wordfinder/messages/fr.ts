import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const wordfinder: Translation<typeof en.wordfinder> = {
  title: 'Wordfinder',
  scale: {
    one: 'La note maximale correspond à {count} point.',
    other: 'La note maximale correspond à {count} points.',
  },
  scaleOfPuzzle: 'La note maximale correspond aux points que rapportent tous les mots cachés, sans indice.',
  tagline: 'Forme des mots avant la fin du chrono.',
  description:
    'Trouve le plus de mots possible avec tes lettres avant la fin du chrono. Gratuit, et jouable sans Internet.',
  scoreName: 'Score',
  scoreInSentence: 'score',
  options: {
    goal: 'But',
    letters: 'Lettres',
    minutes: 'Chrono',
    allow: 'Mots acceptés en plus',
    ban: 'Mots interdits',
    rack: 'Lettres à distribuer',
  },
  minutes: { zero: 'Sans chrono', one: '{count} minute', other: '{count} minutes' },
  comeUp: 'Ces mots peuvent sortir, si une partie contient leurs lettres\u00a0: {words}.',
  unspellable: 'Ces mots sont impossibles à former dans ce jeu, et ne changent donc rien\u00a0: {words}.',
  values: { ten: 'Dix mots', all: 'Tout trouver' },
  ranks: {
    cadet: 'Cadet',
    pilot: 'Pilote',
    navigator: 'Navigateur',
    captain: 'Capitaine',
    commander: 'Commandant',
    legend: 'Légende',
  },
  boast: { one: '🟨 {points} en {count} mot', other: '🟨 {points} en {count} mots' },
  boastWithRank: {
    one: '🟨 {rank}\u00a0: {points} en {count} mot',
    other: '🟨 {rank}\u00a0: {points} en {count} mots',
  },
  wordsAndPoints: { one: '{count} mot sur {slots}, {points}', other: '{count} mots sur {slots}, {points}' },
  modes: { letters: '{letters} lettres', ownWords: 'mots personnels' },
  pointCount: { one: '{count} point', other: '{count} points' },
};
