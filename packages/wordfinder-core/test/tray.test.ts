import { expect, test } from 'vitest';
import { createTray, reduceTray } from '../src/index.js';

const after = (...actions) => actions.reduce(reduceTray, createTray([...'toot']));
const pick = (tile) => ({ type: 'pick', tile });
const holder = (holder) => ({ type: 'holder', holder });
const type = (letter) => ({ type: 'type', letter });

test('the last tile picked goes to any empty holder, and gaps are ignored', () => {
  expect(after(pick(0), pick(1), holder(3), pick(0), holder(0))).toMatchObject({
    holders: [0, null, null, 1],
    word: 'to',
    picked: null,
  });
});

test('a filled holder cannot be overwritten, and with no tile picked it sends just its own back', () => {
  expect(after(type('t'), pick(1), holder(0))).toMatchObject({ word: 't', picked: 1 });
  expect(after(type('t'), type('o'), holder(0)).holders).toEqual([null, 1, null, null]);
});

test('typing uses each tile once, and Backspace takes back the last', () => {
  expect(after(...[...'TÓttx'].map(type)).word).toBe('tot');
  expect(after(type('t'), type('o'), { type: 'take-back' }).word).toBe('t');
});

test('reset sends every tile back to its shuffled place', () => {
  const tray = after({ type: 'shuffle', order: [3, 2, 1, 0] }, { type: 'place', tile: 2 }, pick(0), {
    type: 'reset',
  });
  expect(tray).toMatchObject({ order: [3, 2, 1, 0], word: '', picked: null });
});
