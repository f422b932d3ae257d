import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const patternlight: Translation<typeof en.patternlight> = {
  title: 'PatternLight',
  scale: {
    one: 'Para a nota máxima, é preciso completar {count} nível.',
    other: 'Para a nota máxima, é preciso completar {count} níveis.',
  },
  tagline: 'Olhe as luzes e repita na mesma ordem.',
  description:
    'Veja quatro botões acenderem e repita a ordem. Um jogo de memória grátis para todas as idades.',
  scoreName: 'Nível',
  scoreInSentence: 'nível',
  options: {
    sequence: 'Luzes',
    order: 'Ordem',
    pace: 'Velocidade',
    regain: 'Recuperar corações',
    goal: 'Jogo',
    startLevel: 'Primeiro nível',
  },
  values: {
    fresh: 'Sempre novas',
    growing: 'Iguais e mais uma',
    forward: 'Na ordem',
    reverse: 'Ao contrário',
    calm: 'Lenta',
    normal: 'Normal',
    brisk: 'Rápida',
    false: 'Não',
    true: 'Sim',
    climb: 'Três corações',
    train: 'Treino',
  },
  level: 'Nível {level}',
  boast: '🔴🟡🟢🔵 Nível {level}',
  modes: {
    fresh: 'Clássico',
    growing: 'As mesmas luzes e mais uma',
    reverse: 'ao contrário',
    calm: 'lento',
    brisk: 'rápido',
    regain: 'recupera corações',
  },
};
