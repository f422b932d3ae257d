import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const words: Translation<typeof en.words> = {
  label: 'Langue des mots',
  in: 'En {language}',
  offer: 'Jouer avec des mots en {language}',
};

export const modes: Translation<typeof en.modes> = { withDetails: '{kind}\u00a0: {details}' };
