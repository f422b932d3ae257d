import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const replay: Translation<typeof en.replay> = {
  heading: '{player}: {scoreName} {score}',
  unnamed: 'Aufzeichnung',
  back: 'Zurück zum Ergebnis',
  play: 'Aufzeichnung abspielen',
  pause: 'Aufzeichnung anhalten',
  position: 'Stelle in der Aufzeichnung',
  positionOf: '{at} von {length}',
  speed: 'Tempo',
  times: '{speed}×',
};
