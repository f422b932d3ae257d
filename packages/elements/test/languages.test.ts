import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { translationInto } from '../src/languages/index.js';
import { MESSAGES as patternlight } from '../src/games/patternlight/messages/en.js';
import { SHARED_MESSAGES as shared } from '../src/chrome/messages/en.js';
import { MESSAGES } from '../src/games/spaceman/messages/en.js';
import { REPORT_MESSAGES } from '../src/games/spaceman/report-messages.js';
import { SETTINGS_MESSAGES } from '../src/games/spaceman/settings-messages.js';
import { SPELLING_MESSAGES as spelling } from '../src/games/spaceman/spelling/messages.js';
import { MESSAGES as wordfinder } from '../src/games/wordfinder/messages/en.js';

const spaceman = { ...MESSAGES, ...REPORT_MESSAGES, ...SETTINGS_MESSAGES };
const ENGLISH = { shared, spaceman, spelling, wordfinder, patternlight };
const FOLDERS = readdirSync(new URL('../src/languages', import.meta.url)).filter(
  (name) => !name.includes('.'),
);

function shapeOf(message) {
  const text = message.other ?? message;
  return [[...new Set(text.match(/{\w+}/g))].sort(), text.split('\n').length];
}

test.each(FOLDERS)('every text in %s has the values and the lines of the English one', async (language) => {
  for (const [part, texts] of Object.entries(await translationInto(language))) {
    for (const [name, message] of Object.entries(texts))
      expect(shapeOf(message), `${part}.${name}`).toEqual(shapeOf(ENGLISH[part][name]));
  }
});
