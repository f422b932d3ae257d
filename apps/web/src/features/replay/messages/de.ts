import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const replay: Translation<typeof en.replay> = {
  heading: '{player}: {scoreName} {score}',
  unnamed: 'Replay',
  back: 'Zurück zum Ergebnis',
  play: 'Replay abspielen',
  pause: 'Replay anhalten',
  position: 'Stelle im Replay',
  positionOf: '{at} von {length}',
  speed: 'Tempo',
  times: '{speed}×',
};
