import type { GameTexts } from '../../i18n/language.js';
import * as english from './en.js';

export const texts: GameTexts = {
  english,
  translations: {
    de: () => import('./de.js'),
    es: () => import('./es.js'),
    fr: () => import('./fr.js'),
    pt: () => import('./pt.js'),
  },
};
