import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const replay: Translation<typeof en.replay> = {
  heading: '{player}\u00a0: {scoreName} {score}',
  unnamed: 'Replay',
  back: 'Retour aux résultats',
  play: 'Lancer le replay',
  pause: 'Mettre le replay en pause',
  position: 'Position dans le replay',
  positionOf: '{at} sur {length}',
  speed: 'Vitesse',
  times: '×{speed}',
};
