import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const patternlight: Translation<typeof en.patternlight> = {
  title: 'PatternLight',
  scale: {
    one: 'Para a nota máxima, é preciso completar {count} nível.',
    other: 'Para a nota máxima, é preciso completar {count} níveis.',
  },
  tagline: 'Observe as luzes e repita a sequência.',
  description:
    'Veja quatro botões acenderem e repita a ordem. Um jogo grátis para manter a memória em forma.',
  scoreName: 'Nível',
  scoreInSentence: 'nível',
  options: { sequence: 'Sequência', order: 'Ordem', pace: 'Ritmo', regain: 'Recuperar corações' },
  values: {
    fresh: 'Sempre nova',
    growing: 'Crescente',
    forward: 'Na ordem',
    reverse: 'Ao contrário',
    calm: 'Calmo',
    normal: 'Normal',
    brisk: 'Rápido',
    false: 'Não',
    true: 'Sim',
  },
  level: 'Nível {level}',
  boast: '🔴🟡🟢🔵 Nível {level}',
  modes: {
    fresh: 'Clássico',
    growing: 'Sequência crescente',
    reverse: 'ao contrário',
    calm: 'ritmo calmo',
    brisk: 'ritmo rápido',
    regain: 'recupera corações',
  },
};
