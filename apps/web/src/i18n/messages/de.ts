import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const words: Translation<typeof en.words> = {
  label: 'Sprache der Wörter',
  in: 'Auf {language}',
  offer: 'Mit Wörtern auf {language} spielen',
};

export const modes: Translation<typeof en.modes> = { withDetails: '{kind}: {details}' };
