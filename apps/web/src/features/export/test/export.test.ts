import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dailyResult, recordDaily } from '../../../services/storage/dailies.js';
import { exportProgress } from '../export.js';
import { readAllGames } from '../../../services/storage/played-games.js';
import { addToHistory, readHistory, readRecordings } from '../../../services/storage/history.js';
import { importProgress } from '../import.js';
import { addPendingGame } from '../../../services/storage/pending-games.js';
import { localStore } from '../../../services/storage/local-store.js';

const sample = readFileSync(new URL('../../../../test/samples/export-1.json', import.meta.url), 'utf8');
const withLists = readFileSync(
  new URL('../../../../test/samples/export-1-lists.json', import.meta.url),
  'utf8',
);
const whole = readFileSync(new URL('../../../../test/samples/export-1-whole.json', import.meta.url), 'utf8');
const { games } = JSON.parse(sample);
const DEEP = '['.repeat(200_000) + ']'.repeat(200_000);
const exported = async () => (await exportProgress()).text;
const load = (content) => importProgress(new Blob([content]));

/** A device with nothing on it. Once it `isFull`, it stores nothing more. */
function newDevice() {
  const device = { isFull: false };
  const storage = () =>
    Object.create({
      getItem(key) {
        return this[key] ?? null;
      },
      removeItem(key) {
        Reflect.deleteProperty(this, key);
      },
      setItem(key, text) {
        if (device.isFull) throw new DOMException('', 'QuotaExceededError');
        this[key] = text;
      },
    });
  vi.stubGlobal('localStorage', storage());
  vi.stubGlobal('sessionStorage', storage());
  vi.stubGlobal('indexedDB', new IDBFactory());
  localStore.erase();
  return device;
}

beforeEach(() => void newDevice());
afterEach(() => vi.restoreAllMocks());

test('the sample export makes an exact round trip, and importing it twice counts nothing twice', async () => {
  expect(await load(sample)).toBe(`Games added: ${games.length}. Already here: 0.`);
  expect(await load(sample)).toBe(`Games added: 0. Already here: ${games.length}.`);
  expect(await exported()).toBe(sample);
});

test('lists and rooms make a round trip, and an older copy replaces nothing', async () => {
  await load(withLists);
  await load(withLists.replace('"changedAt":1798', '"changedAt":1797').replace('Semaine', 'Older'));
  expect(JSON.parse(await exported())).toEqual({ ...JSON.parse(withLists), notice: expect.any(String) });
});

test('everything comes across by default, and the file says that it holds keys', async () => {
  expect(await load(whole)).toMatch(/Classes: 1\. This device plays as Comet\. The file’s languages/);
  expect(JSON.parse(await exported())).toEqual({
    ...JSON.parse(whole),
    notice: expect.stringMatching(/holds keys/),
  });
  expect(localStorage.getItem('orbit-arcade/words')).toBe('fr');
  expect((await exportProgress({ withKeys: false })).text).not.toMatch(/key"|notice|Ana/);
});

test('a device that is in use keeps its player, its language and its longer run', async () => {
  localStore.write('player', { key: 'OTHER', name: 'Nova' });
  localStore.write('run/spaceman/medium-5-untimed-1', 9);
  localStore.raiseBest({ game: 'spaceman', mode: 'medium-5-untimed-1', score: 10 });
  expect(await load(whole)).toContain('This device still plays as Nova, and not as the file’s Comet.');
  expect(await exported()).toMatch(/"data":\{"key":"OTHER".*untimed-1","data":9/);
  expect(localStorage.getItem('orbit-arcade/words')).toBeNull();
});

test('with storage full, an import says what was not kept', async () => {
  newDevice().isFull = true;
  expect(await load(whole)).toMatch(
    /Classes: 0\. Classes that there was no space to keep: 1\. There was no space for some/,
  );
});

test('a daily that was under way goes on if its game came with it, and otherwise is over', async () => {
  await load(whole.replace('"name":"save/', '"name":"other/'));
  expect(dailyResult('spaceman', '2027-01-01')).toBe('quit');
  await load(whole);
  expect(dailyResult('spaceman', '2027-01-01')).toBe('started');
});

test('a file cannot say where the scoreboard is', async () => {
  await load(whole.replace('"name":"class-list"', '"name":"scoreboard"'));
  expect(localStore.names('scoreboard')).toEqual([]);
});

test('a file that an editor has saved again gives the same result', async () => {
  const pretty = JSON.stringify(JSON.parse(sample), null, 2).replaceAll('\n', '\r\n');
  await load(Buffer.from(`\ufeff${pretty}`, 'utf16le'));
  expect(await exported()).toBe(sample);
});

test.each([
  ['cut off', sample.slice(0, -20), /cut off/],
  ['saved again as Windows-1252', Buffer.from(withLists, 'latin1'), /save it again as UTF-8/],
  ['from a newer version', sample.replace('"format":1', '"format":2'), /newer version/],
  [
    'damaged near its end',
    sample.replace(/"kind":"\w+"(?!.*"kind")/, '"kind":7'),
    /damaged at games\.\d+\.kind/,
  ],
  ['changed in one move', sample.replace('"letter":"f"', '"letter":"z"'), /moves of its game number 1 /],
  [
    'changed in one score',
    sample.replace('"score":150,"at"', '"score":151,"at"'),
    /moves of its game number 1 /,
  ],
  [
    'nested 200,000 deep in a move',
    sample.replace('"letter":"f"', `"letter":${DEEP}`),
    /damaged at games\.0\.recording/,
  ],
  [
    'nested 200,000 deep in its format',
    sample.replace('"format":1', `"format":${DEEP}`),
    /damaged at format/,
  ],
  [
    'nested 200,000 deep in a best',
    sample.replace('"score":5', `"score":${DEEP}`),
    /damaged at bests\.0\.score/,
  ],
  ['sending a result to another address', whole.replace('rooms/room/results', '../me'), /damaged at records/],
  ['something else', '[1, 2]', /not an Orbit Arcade export/],
])('a file that is %s changes nothing', async (_, content, message) => {
  const before = await exported();
  await expect(load(content)).rejects.toThrow(message);
  expect(await exported()).toBe(before);
});

test('an import never lowers a best', async () => {
  const [best] = JSON.parse(sample).bests;
  localStore.raiseBest({ ...best, score: 999 });
  await load(sample);
  expect(localStore.best(best.game, best.mode)).toBe(999);
});

test('a damaged result is set aside, and the rest load', async () => {
  await load(sample);
  const database = await openDB('orbit-arcade');
  await database.put('results', { id: 'bad', score: 'many' });
  expect(await readHistory()).toMatchObject({ results: { length: games.length }, setAside: 1 });
  expect(await database.getAll('aside')).toEqual([{ id: 'bad', score: 'many' }]);
});

test('a history from a newer version is left as it is', async () => {
  (await openDB('orbit-arcade', 2)).close();
  await expect(load(sample)).rejects.toThrow(/newer version/);
  expect((await openDB('orbit-arcade')).objectStoreNames).toHaveLength(0);
});

test('when space runs short, the oldest recordings go and no score does', async () => {
  const entry = (at) => ({ ...games[0], id: `game${at}`, at });
  await addToHistory([1, 2, 3, 4].map(entry));
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect(await addToHistory([entry(5)])).toEqual({ added: 1, isShortOfSpace: true });
  expect([(await readHistory()).results.length, [...(await readRecordings()).keys()]]).toEqual([
    5,
    ['game3', 'game4', 'game5'],
  ]);
});

test('a game of an edition that only a newer version has is kept', async () => {
  await load(sample.replace('"edition":"en-1"', '"edition":"en-9"'));
  expect((await readHistory()).withReplay.size).toBe(games.length);
});

test.each([
  [['started', 'quit', 150], 150],
  [[150, 'started', 'quit', 20], 150],
  [['quit', 'started'], 'quit'],
])('a daily that is recorded as %j stands at %j', (results, expected) => {
  for (const result of results) recordDaily({ game: 'spaceman', date: '2027-01-01', result });
  expect(dailyResult('spaceman', '2027-01-01')).toBe(expected);
});

test('a game that there is no space to file is still counted and exported, with the games that are stored', async () => {
  const [{ recording, score, at, kind }, ...others] = games;
  await addToHistory(others);
  addPendingGame({ recording, score, at, kind });
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const { results, errors } = await readAllGames();
  expect([results.length, errors]).toEqual([games.length, [expect.stringMatching(/no space left/)]]);
  expect(JSON.parse(await exported()).games[0]).toEqual(games[0]);
});
