import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const words: Translation<typeof en.words> = {
  label: 'Idioma das palavras',
  in: 'Em {language}',
  offer: 'Jogar com palavras em {language}',
};

export const modes: Translation<typeof en.modes> = { withDetails: '{kind}: {details}' };
