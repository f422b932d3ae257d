import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const words: Translation<typeof en.words> = {
  label: 'Idioma de las palabras',
  in: 'En {language}',
  offer: 'Jugar con palabras en {language}',
};

export const modes: Translation<typeof en.modes> = { withDetails: '{kind}: {details}' };
