import type { MESSAGES as PATTERNLIGHT } from '../games/patternlight/messages/en.js';
import type { Message, SharedMessage } from '../chrome/messages/en.js';
import type { MESSAGES as SPACEMAN } from '../games/spaceman/messages/en.js';
import type { REPORT_MESSAGES } from '../games/spaceman/report-messages.js';
import type { SETTINGS_MESSAGES } from '../games/spaceman/settings-messages.js';
import type { SPELLING_MESSAGES } from '../games/spaceman/spelling/messages.js';
import type { MESSAGES as WORDFINDER } from '../games/wordfinder/messages/en.js';

type Texts<Name extends string> = Readonly<Record<Name, Message>>;

/** Every text of the games, in one language. The English ones are in each `messages.ts`. */
export interface Translation {
  readonly shared: Texts<Exclude<SharedMessage, 'title' | 'help'>>;
  readonly spaceman: Texts<
    keyof typeof SPACEMAN | keyof typeof REPORT_MESSAGES | keyof typeof SETTINGS_MESSAGES
  >;
  readonly spelling: Texts<keyof typeof SPELLING_MESSAGES>;
  readonly wordfinder: Texts<keyof typeof WORDFINDER>;
  readonly patternlight: Texts<keyof typeof PATTERNLIGHT>;
}
