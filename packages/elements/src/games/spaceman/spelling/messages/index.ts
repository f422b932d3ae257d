import type { Spaceman } from '@orbit-arcade/spaceman-core';
import type { GameContext } from '../../../../host/index.js';
import type { GameTexts } from '../../../../i18n/language.js';
import type { MessageName } from '../../messages/index.js';
import * as english from './en.js';

export type SpellingMessageName = MessageName | keyof typeof english.messages;
export type SpellingContext = GameContext<Spaceman, SpellingMessageName>;

export const texts: GameTexts = {
  english,
  translations: {
    de: () => import('./de.js'),
    es: () => import('./es.js'),
    fr: () => import('./fr.js'),
    pt: () => import('./pt.js'),
  },
};
