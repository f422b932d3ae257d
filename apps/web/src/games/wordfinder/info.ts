import type { GameInfo } from '../contract/info.js';
import { wordfinderText } from './messages/index.js';

export const wordfinder: GameInfo = {
  id: 'wordfinder',
  texts: wordfinderText,
  editions: { es: 'es-2', fr: 'fr-2' },
};
