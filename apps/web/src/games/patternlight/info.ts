import type { GameInfo } from '../listing/info.js';
import { patternlightText } from './messages/index.js';

export const patternlight: GameInfo = { id: 'patternlight', texts: patternlightText, editions: {} };
