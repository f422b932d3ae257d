import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../apps/web/src/i18n/languages.js';

function messageFolders(source) {
  return readdirSync(source, { recursive: true })
    .filter((path) => path.endsWith('messages'))
    .map((path) => join(source, path));
}

const read = (folder, language) => import(resolve(folder, `${language}.ts`));

/** Each message's values and its number of lines, in the shape of the messages. */
function shapeOf(message) {
  const text = typeof message === 'string' ? message : message.other;
  if (typeof text === 'string')
    return `${[...new Set(text.match(/{\w+}/g))].sort()} ${text.split('\n').length}`;
  return Object.fromEntries(Object.entries(message).map(([name, each]) => [name, shapeOf(each)]));
}

describe.each(['apps/web/src', 'packages/elements/src'].flatMap(messageFolders))('%s', (folder) => {
  test.each(Object.keys(LANGUAGES).slice(1))(
    '%s has each English text, with its values and lines',
    async (language) => {
      expect(shapeOf(await read(folder, language))).toEqual(shapeOf(await read(folder, 'en')));
    },
  );
});

test('every game can fetch each language', async () => {
  for (const folder of messageFolders('packages/elements/src/games')) {
    const { texts } = await read(folder, 'index');
    expect(['en', ...Object.keys(texts.translations)].sort(), folder).toEqual(Object.keys(LANGUAGES).sort());
  }
});

test('every game has the shared texts of its own language', async () => {
  for (const language of Object.keys(LANGUAGES)) {
    const { shared } = await read('packages/elements/src/chrome/messages', language);
    for (const folder of messageFolders('packages/elements/src/games').filter((each) =>
      /games.\w+.messages$/.test(each),
    ))
      expect((await read(folder, language)).messages.settings, folder).toBe(shared.settings);
  }
});

test('no two folders of the site have a section of one name', async () => {
  const modules = await Promise.all(messageFolders('apps/web/src').map((folder) => read(folder, 'en')));
  const sections = modules.flatMap(Object.keys);
  expect(sections).toContain('maker');
  expect(sections).toEqual([...new Set(sections)]);
});
