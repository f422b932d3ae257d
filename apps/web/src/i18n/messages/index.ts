import { localize } from '../localize.js';
import * as en from './en.js';

export const wordsText = localize('words', en.words);
export const modesText = localize('modes', en.modes);
