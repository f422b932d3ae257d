import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const replay: Translation<typeof en.replay> = {
  heading: '{player}\u00a0: {scoreName} {score}',
  unnamed: 'Partie à revoir',
  back: 'Retour aux résultats',
  play: 'Revoir la partie',
  pause: 'Mettre en pause',
  position: 'Moment de la partie',
  positionOf: '{at} sur {length}',
  speed: 'Vitesse',
  times: '×{speed}',
};
