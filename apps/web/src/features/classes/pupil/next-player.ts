import { confirmFirst } from '../../../ui/sheet.js';
import { pupilText } from './messages/index.js';
import type { PupilSession } from './pupil-session.js';

/** Signs the pupil out, after asking if that would lose a game. It says whether it did. */
export async function leaveForNextPlayer(session: PupilSession, signal?: AbortSignal): Promise<boolean> {
  const { askForNextPlayer, unfinishedWarning, nextPlayer } = pupilText;
  const warning = unfinishedWarning({ name: session.pupil?.name ?? '' });
  if (session.rooms.hasUnfinishedGame && !(await confirmFirst(askForNextPlayer, warning, nextPlayer, signal)))
    return false;
  session.leave();
  return true;
}
