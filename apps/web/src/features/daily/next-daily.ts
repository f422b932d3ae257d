import type { Step } from '../../game-host/play-context.js';
import { isSettled } from '../../services/storage/dailies.js';
import { text } from '../../texts/index.js';

/** The games in their order. The catalogue has it, so a game's page need not load the other games to know it. */
const GAMES = Object.entries(text.games);

/** The next of a day's puzzles that is not done, going round from `after`. */
export function nextDaily(date: string, after?: string): Step | undefined {
  const start = GAMES.findIndex(([id]) => id === after) + 1;
  const next = [...GAMES.slice(start), ...GAMES.slice(0, start)].find(([id]) => !isSettled(id, date));
  if (!next) return undefined;
  const [id, { title }] = next;
  const isFirst = GAMES.every(([each]) => !isSettled(each, date));
  return { path: `${id}/#daily`, label: isFirst ? text.daily.begin : text.daily.next(title), isMain: true };
}
