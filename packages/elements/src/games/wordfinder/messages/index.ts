import type { GameTexts } from '../../../i18n/language.js';
import * as english from './en.js';

export type MessageName = keyof typeof english.messages;

const broaderNames = {
  logo: 'title',
  tenthWord: 'correct',
  rankUp: 'correct',
  extraWord: 'correct',
  average: 'summary',
  playAgain: 'start',
};

export const texts: GameTexts = {
  english,
  translations: {
    de: () => import('./de.js'),
    es: () => import('./es.js'),
    fr: () => import('./fr.js'),
    pt: () => import('./pt.js'),
  },
  broaderNames,
};
