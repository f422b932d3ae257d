import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const replay: Translation<typeof en.replay> = {
  heading: '{player}: {scoreName} {score}',
  unnamed: 'Replay',
  back: 'Voltar aos resultados',
  play: 'Reproduzir o replay',
  pause: 'Pausar o replay',
  position: 'Posição no replay',
  positionOf: '{at} de {length}',
  speed: 'Velocidade',
  times: '{speed}×',
};
