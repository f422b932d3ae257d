import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const patternlight: Translation<typeof en.patternlight> = {
  title: 'PatternLight',
  scale: {
    one: 'La note maximale correspond à {count} niveau réussi.',
    other: 'La note maximale correspond à {count} niveaux réussis.',
  },
  tagline: 'Observe les lumières, puis répète la suite.',
  description:
    'Regarde quatre boutons s’allumer, puis répète la suite. Un jeu gratuit qui garde ta mémoire en forme.',
  scoreName: 'Niveau',
  scoreInSentence: 'niveau',
  options: { sequence: 'Suite', order: 'Ordre', pace: 'Rythme', regain: 'Regagner des cœurs' },
  values: {
    fresh: 'Toujours nouvelle',
    growing: 'Croissante',
    forward: 'Dans l’ordre',
    reverse: 'À l’envers',
    calm: 'Calme',
    normal: 'Normal',
    brisk: 'Vif',
    false: 'Non',
    true: 'Oui',
  },
  level: 'Niveau {level}',
  boast: '🔴🟡🟢🔵 Niveau {level}',
  modes: {
    fresh: 'Classique',
    growing: 'Suite croissante',
    reverse: 'à l’envers',
    calm: 'rythme calme',
    brisk: 'rythme vif',
    regain: 'cœurs à regagner',
  },
};
