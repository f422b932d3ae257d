import { readdirSync, readFileSync } from 'node:fs';
import { replay } from '@orbit-arcade/game-kit';
import { expect, test } from 'vitest';
import { loadWordfinder } from '../src/index.js';

// If this fails, a rule or a word has changed what a seed yields. That needs a new edition, not new files.
test.each(readdirSync(new URL('golden', import.meta.url)))(
  'the recordings in %s replay to their outcomes',
  async (file) => {
    for (const { recording, outcome } of JSON.parse(
      readFileSync(new URL(`golden/${file}`, import.meta.url)),
    )) {
      const newest = { en: undefined, es: 'es-2', fr: 'fr-2' }[recording.edition.slice(0, 2)];
      for (const edition of [recording.edition, newest])
        expect(replay(await loadWordfinder({ edition }), recording)).toMatchObject({
          ok: true,
          value: { outcome },
        });
    }
  },
);
