import type { NextLink } from '../../game-host/play-context.js';
import { GAMES } from '../../games/index.js';
import { isSettled } from '../../services/storage/dailies.js';
import { dailyText } from './messages/index.js';

/** The next of a day's puzzles that is not done, going round from `after`. */
export function nextDaily(date: string, after?: string): NextLink | undefined {
  const start = GAMES.findIndex(({ id }) => id === after) + 1;
  const next = [...GAMES.slice(start), ...GAMES.slice(0, start)].find(({ id }) => !isSettled(id, date));
  if (!next) return undefined;
  const { id, texts } = next;
  const isFirst = GAMES.every((each) => !isSettled(each.id, date));
  return {
    path: `${id}/#daily`,
    label: isFirst ? dailyText.begin : dailyText.next({ game: texts.title }),
    isMain: true,
  };
}
