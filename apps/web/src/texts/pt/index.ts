// Portuguese. Model-written.
import type { Catalogue } from '../catalogue.js';
import { classList, desk, projector, report } from './desk.js';
import { games } from './games.js';
import { files, list, listImport, maker, myLists, playground, scorm, takeAway } from './maker.js';
import { controls, home, pages, words } from './pages.js';
import { dailies, daily, gamePage, replay, result } from './playing.js';
import { privacy } from './privacy.js';
import { details, links, problems, refusals } from './problems.js';
import { progress, yourData } from './progress.js';
import { account, board, ranking, room } from './scoreboard.js';

export const texts: Catalogue = {
  pages,
  home,
  words,
  controls,
  games,
  gamePage,
  daily,
  dailies,
  result,
  replay,
  maker,
  myLists,
  listImport,
  list,
  takeAway,
  playground,
  files,
  scorm,
  progress,
  yourData,
  board,
  account,
  ranking,
  room,
  desk,
  classList,
  projector,
  report,
  privacy,
  problems,
  links,
  details,
  refusals,
};
