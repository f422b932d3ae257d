import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const replay: Translation<typeof en.replay> = {
  heading: '{player}: {scoreName} {score}',
  unnamed: 'Repetición',
  back: 'Volver a los resultados',
  play: 'Ver la repetición',
  pause: 'Pausar la repetición',
  position: 'Momento de la repetición',
  positionOf: '{at} de {length}',
  speed: 'Velocidad',
  times: '{speed}×',
};
