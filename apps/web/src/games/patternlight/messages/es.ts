import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const patternlight: Translation<typeof en.patternlight> = {
  title: 'PatternLight',
  scale: {
    one: 'La nota máxima se logra al superar {count} nivel.',
    other: 'La nota máxima se logra al superar {count} niveles.',
  },
  tagline: 'Mira las luces y repite la secuencia.',
  description:
    'Mira cómo se encienden cuatro botones y repite el orden. Un juego gratis que mantiene tu memoria en forma.',
  scoreName: 'Nivel',
  scoreInSentence: 'nivel',
  options: { sequence: 'Secuencia', order: 'Orden', pace: 'Ritmo', regain: 'Recuperar corazones' },
  values: {
    fresh: 'Siempre nueva',
    growing: 'Creciente',
    forward: 'En orden',
    reverse: 'Al revés',
    calm: 'Lento',
    normal: 'Normal',
    brisk: 'Rápido',
    false: 'No',
    true: 'Sí',
  },
  level: 'Nivel {level}',
  boast: '🔴🟡🟢🔵 Nivel {level}',
  modes: {
    fresh: 'Clásico',
    growing: 'Secuencia creciente',
    reverse: 'al revés',
    calm: 'ritmo lento',
    brisk: 'ritmo rápido',
    regain: 'recuperas corazones',
  },
};
