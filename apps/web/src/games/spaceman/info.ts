import type { GameInfo } from '../contract/info.js';
import { spacemanText } from './messages/index.js';

export const spaceman: GameInfo = {
  id: 'spaceman',
  texts: spacemanText,
  editions: { es: 'es-2', fr: 'fr-2' },
};
