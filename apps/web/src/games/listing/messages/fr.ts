import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const modes: Translation<typeof en.modes> = { withDetails: '{kind}\u00a0: {details}' };
