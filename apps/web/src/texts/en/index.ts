import { games } from './games.js';
import { list, maker, takeAway } from './maker.js';
import { controls, home, pages } from './pages.js';
import { dailies, daily, gamePage, replay, result } from './playing.js';
import { privacy } from './privacy.js';
import { details, links, problems, refusals } from './problems.js';
import { progress, yourData } from './progress.js';
import { account, board, ranking, room } from './scoreboard.js';

export const ENGLISH = {
  pages,
  home,
  controls,
  games,
  gamePage,
  daily,
  dailies,
  result,
  replay,
  maker,
  list,
  takeAway,
  progress,
  yourData,
  board,
  account,
  ranking,
  room,
  privacy,
  problems,
  links,
  details,
  refusals,
};
