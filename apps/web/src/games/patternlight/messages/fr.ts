import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const patternlight: Translation<typeof en.patternlight> = {
  title: 'PatternLight',
  scale: {
    one: 'La note maximale correspond à {count} niveau réussi.',
    other: 'La note maximale correspond à {count} niveaux réussis.',
  },
  tagline: 'Regarde les lumières, puis répète-les.',
  description:
    'Regarde quatre boutons s’allumer, puis répète dans le même ordre. Un jeu de mémoire gratuit pour tous les âges.',
  scoreName: 'Niveau',
  scoreInSentence: 'niveau',
  options: {
    sequence: 'Lumières',
    order: 'Ordre',
    pace: 'Vitesse',
    regain: 'Regagner des cœurs',
    goal: 'Jeu',
    startLevel: 'Premier niveau',
  },
  values: {
    fresh: 'Toujours nouvelles',
    growing: 'Les mêmes, plus une',
    forward: 'Dans l’ordre',
    reverse: 'À l’envers',
    calm: 'Lente',
    normal: 'Normale',
    brisk: 'Rapide',
    false: 'Non',
    true: 'Oui',
    climb: 'Trois cœurs',
    train: 'Entraînement',
  },
  level: 'Niveau {level}',
  boast: '🔴🟡🟢🔵 Niveau {level}',
  modes: {
    fresh: 'Classique',
    growing: 'Mêmes lumières, plus une',
    reverse: 'à l’envers',
    calm: 'lent',
    brisk: 'rapide',
    regain: 'cœurs à regagner',
  },
};
