import { PublicBoard } from '../features/leaderboard/public-board.js';
import { listingOf, LISTINGS } from '../games/listings.js';
import { AppError } from '../lib/errors.js';
import { errorsText } from '../lib/messages/index.js';
import { askAbout, hasPublicBoards } from '../services/api/about.js';
import { showLinked } from '../ui/linked-page.js';
import { startPage } from './start-page.js';

// Its link is `#<game>=<mode>`, and may lack the mode or both.
void startPage(() =>
  showLinked(async ({ kind, value }) => {
    if (!hasPublicBoards(await askAbout())) throw new AppError(errorsText.noScoreboard);
    return new PublicBoard(kind ? listingOf(kind) : LISTINGS[0], value);
  }),
);
