// Its link is `#club=<id>` for a member, `#join=<link>` for someone who is invited, or nothing for the player's clubs.
import { openClub } from '../features/clubs/club-page.js';
import { openInvitation } from '../features/clubs/invitation.js';
import { openMyClubs } from '../features/clubs/my-clubs.js';
import { AppError } from '../lib/errors.js';
import { errorsText } from '../lib/messages/index.js';
import { askAbout, hasPublicBoards } from '../services/api/about.js';
import { showLinked } from '../ui/linked-page.js';
import { startPage } from './start-page.js';

void startPage(() =>
  showLinked(async ({ kind, value }) => {
    if (!hasPublicBoards(await askAbout())) throw new AppError(errorsText.noScoreboard);
    if (kind === 'join') return openInvitation(value);
    return kind === 'club' ? openClub(value) : openMyClubs();
  }),
);
