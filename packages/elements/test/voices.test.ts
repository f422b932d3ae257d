import { beforeEach, expect, test, vi } from 'vitest';
import { rankVoices } from '../src/browser/voices.js';

const voicesOf = (list) =>
  list.map(([name, lang, more]) => ({
    name,
    lang,
    voiceURI: name,
    localService: true,
    default: false,
    ...more,
  }));

beforeEach(() => vi.stubGlobal('navigator', { languages: ['en-GB'] }));

test.each([
  [
    'de',
    [
      ['eSpeak German', 'de', { default: true }],
      ['Chrome OS Deutsch', 'de-DE'],
    ],
    ['Chrome OS Deutsch', 'eSpeak German'],
  ],
  ['no', [['Nora', 'nb_NO']], ['Nora']],
  ['he', [['Hebrew', 'iw-IL']], ['Hebrew']],
  [
    'en',
    [
      ['Bubbles', 'en-US'],
      ['Fred', 'en-US'],
      ['Samantha', 'en-US'],
      ['Daniel', 'en-GB'],
    ],
    ['Daniel', 'Samantha', 'Fred'],
  ],
  [
    'pt-br',
    [
      ['Joana', 'pt-PT'],
      ['Luciana', 'pt-BR'],
    ],
    ['Luciana', 'Joana'],
  ],
  [
    'fr',
    [
      ['Remote', 'fr-FR', { localService: false }],
      ['Anna', 'de-DE'],
    ],
    [],
  ],
])('the voices for %s are ranked, with no joke or remote one', (language, all, ranked) => {
  expect(rankVoices(voicesOf(all), language).map(({ name }) => name)).toEqual(ranked);
});
