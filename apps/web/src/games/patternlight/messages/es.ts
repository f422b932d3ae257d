import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const patternlight: Translation<typeof en.patternlight> = {
  title: 'PatternLight',
  scale: {
    one: 'La nota máxima se logra al superar {count} nivel.',
    other: 'La nota máxima se logra al superar {count} niveles.',
  },
  tagline: 'Mira las luces y repítelas en orden.',
  description:
    'Mira cómo se encienden cuatro botones y repite el orden. Un juego de memoria gratis para todas las edades.',
  scoreName: 'Nivel',
  scoreInSentence: 'nivel',
  options: {
    sequence: 'Luces',
    order: 'Orden',
    pace: 'Velocidad',
    regain: 'Recuperar corazones',
    goal: 'Juego',
    startLevel: 'Primer nivel',
  },
  values: {
    fresh: 'Siempre nuevas',
    growing: 'Iguales y una más',
    forward: 'En orden',
    reverse: 'Al revés',
    calm: 'Lenta',
    normal: 'Normal',
    brisk: 'Rápida',
    false: 'No',
    true: 'Sí',
    climb: 'Tres corazones',
    train: 'Entrenamiento',
  },
  level: 'Nivel {level}',
  boast: '🔴🟡🟢🔵 Nivel {level}',
  modes: {
    fresh: 'Clásico',
    growing: 'Las mismas luces y una más',
    reverse: 'al revés',
    calm: 'lento',
    brisk: 'rápido',
    regain: 'recuperas corazones',
  },
};
