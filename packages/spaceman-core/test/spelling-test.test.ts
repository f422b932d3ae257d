import { describe, expect, test } from 'vitest';
import { gradeOf, markWords, readSpacemanMode, SPACEMAN_GRADING, tilesOf } from '../src/index.js';
import { begin, game } from './play.js';

const LIST = { words: ['friend', 'said', 'because'], order: 'listed' };
const TEST = { ...LIST, task: 'test' };

describe('a test', () => {
  test('gives each word one attempt, and tells every verdict at the end with what was written', () => {
    const play = begin(TEST);
    expect(play.spell('freind', 'Said', '')).toEqual([
      'handed-in,new-word',
      'handed-in,new-word',
      'handed-in,test-over',
    ]);
    const { score, words } = play.outcome();
    expect([score, play.view().score]).toEqual([10, 10]);
    expect(words.map((word) => [word.word, gradeOf(word), word.attempts])).toEqual([
      ['friend', 'missed', ['freind']],
      ['said', 'known', ['Said']],
      ['because', 'missed', []],
    ]);
  });

  test.each(['look', 'listen', 'clue'])(
    'by %s shows the same, whether its answers were right or wrong',
    (cue) => {
      const [right, wrong] = [
        ['friend', 'said'],
        ['frend', 'sed'],
      ].map((attempts) => {
        const play = begin({ ...TEST, cue });
        const { shareOf, answersOf } = SPACEMAN_GRADING;
        return attempts.map((text) => [
          play.spell(text),
          play.view(),
          play.outcome(),
          shareOf(play.state()),
          answersOf(play.state()),
        ]);
      });
      expect(wrong).toEqual(right);
    },
  );

  test('has no hint, and no streak that would end at a wrong word', () => {
    const play = begin({ ...TEST, rounds: 'streak' });
    expect([play.act({ type: 'hint' }), play.view().canHint, play.view().rounds]).toEqual([
      'wrong-task',
      false,
      3,
    ]);
  });

  test('goes on to the next word when time runs out, with a full clock', () => {
    const play = begin({ ...TEST, seconds: 10 });
    expect(play.act({ type: 'tick' }, 10_000)).toBe('time-up,new-word');
    expect([play.view().round, play.view().endsAt]).toEqual([2, 20_000]);
    play.act({ type: 'tick' }, 30_000);
    expect(play.outcome().words.map(gradeOf)).toEqual(['out-of-time', 'out-of-time', 'out-of-time']);
  });

  test('has a mode of its own, which is not ranked', () => {
    const mode = game.mode(
      game.parseOptions({ task: 'test', cue: 'listen', input: 'tiles', rounds: 5 }).value,
    );
    expect(readSpacemanMode(mode)).toMatchObject({
      task: 'test',
      cue: 'listen',
      input: 'tiles',
      isRanked: false,
    });
  });
});

describe('with tiles', () => {
  const TILES = { ...LIST, task: 'spell', input: 'tiles' };

  test('a word has its own letters and three others', () => {
    const tiles = tilesOf(begin({ ...TILES, words: ['Moon'] }).state());
    expect(tiles.filter((tile) => /[mon]/i.test(tile)).sort()).toEqual(['M', 'n', 'o', 'o']);
    expect(tiles).toHaveLength(7);
  });

  test('a lost word is copied before going on, and stays lost', () => {
    const play = begin(TILES);
    expect(play.spell('a', 'b', 'c', 'd', 'e').at(-1)).toBe('misspelled,copy');
    expect(play.view().spelling).toMatchObject({ isCopying: true, prompt: 'friend' });
    expect([play.act({ type: 'next' }), ...play.spell('frend', 'friend')]).toEqual([
      'still-guessing',
      'not-copied',
      'copied,explosion',
    ]);
    expect(markWords(play.state()).get('friend')).toEqual({
      grade: 'missed',
      hints: 0,
      wrote: [...'abcde'],
      withTiles: true,
    });
    expect(play.view().score).toBe(0);
  });

  test('a word that ran out of time is copied with no clock and no hint', () => {
    const play = begin({ ...TILES, seconds: 10 });
    expect([play.act({ type: 'tick' }, 99_000), play.view().endsAt, play.view().canHint]).toEqual([
      'time-up,copy',
      null,
      false,
    ]);
  });
});
