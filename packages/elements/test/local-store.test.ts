import { beforeEach, expect, test, vi } from 'vitest';
import { Shelf } from '../src/storage/index.js';

const best = (score) => ({ game: 'g', mode: 'm', score });
const KEY = 'orbit-arcade//best/g/m';

beforeEach(() => {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  vi.stubGlobal('localStorage', storage);
});

test('a best only rises, whichever tab writes last', () => {
  const [one, two] = [new Shelf(), new Shelf()];
  expect([one.raiseBest(best(9)), two.raiseBest(best(5)), two.raiseBest(best(9))]).toEqual([
    true,
    false,
    false,
  ]);
  expect(two.bests()).toEqual([best(9)]);
});

test.each(['{"format":1,"da', '{"format":1,"data":"many"}', 'null'])(
  'the record %s is set aside, not overwritten',
  (text) => {
    localStorage.setItem(KEY, text);
    const onError = vi.fn();
    new Shelf('', onError).raiseBest(best(3));
    expect(Object.values(localStorage)).toEqual([text, '{"format":1,"data":3}']);
    expect(onError).toHaveBeenCalledWith('damaged');
  },
);

test('a record of a newer format is left as it is', () => {
  localStorage.setItem(KEY, '{"format":2}');
  const onError = vi.fn();
  const store = new Shelf('', onError);
  store.raiseBest(best(3));
  expect([localStorage.getItem(KEY), store.best('g', 'm'), onError.mock.calls[0]]).toEqual([
    '{"format":2}',
    3,
    ['newer'],
  ]);
});

test("erasing one store leaves other stores, and the host's own keys", () => {
  localStorage.setItem('theme', 'dark');
  for (const key of ['a', 'a/best']) new Shelf(key).raiseBest(best(1));
  new Shelf('a').erase();
  expect(Object.keys(localStorage)).toEqual(['theme', 'orbit-arcade/a%2Fbest/best/g/m']);
});
