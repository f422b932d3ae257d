import type { GameTexts } from '../../../i18n/language.js';
import * as english from './en.js';

export type MessageName = keyof typeof english.messages;

const broaderNames = {
  praiseStart: 'gameOver',
  praiseGood: 'gameOver',
  praiseGreat: 'gameOver',
  praiseBrilliant: 'gameOver',
  praiseAmazing: 'gameOver',
  longest: 'topLevel',
  newLightsLeft: 'reshowsLeft',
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
