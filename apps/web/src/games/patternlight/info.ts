import type { GameInfo } from '../contract/info.js';
import { patternlightText } from './messages/index.js';

export const patternlight: GameInfo = { id: 'patternlight', texts: patternlightText, editions: {} };
