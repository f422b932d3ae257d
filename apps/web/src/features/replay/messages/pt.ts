import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const replay: Translation<typeof en.replay> = {
  heading: '{player}: {scoreName} {score}',
  unnamed: 'Reprise',
  back: 'Voltar aos resultados',
  play: 'Ver a reprise',
  pause: 'Pausar a reprise',
  position: 'Momento da reprise',
  positionOf: '{at} de {length}',
  speed: 'Velocidade',
  times: '{speed}×',
};
