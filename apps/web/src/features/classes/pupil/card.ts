import { hash } from '@orbit-arcade/game-kit';
import { AppError, canRetry } from '../../../lib/errors.js';
import { ApiError, callApi } from '../../../services/api/client.js';
import { pupilText } from './messages/index.js';
import { joinedClasses, PupilSession } from './pupil-session.js';

/** A class's code is shorter than this. */
const SHORTEST_CARD = 9;

/** A code as the scoreboard has it, however it was typed. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase();
}

export function isCard(code: string): boolean {
  return code.length >= SHORTEST_CARD;
}

/** Past an address's allowance of wrong codes, the scoreboard only says that it is busy. */
export function explainRationing(error: unknown): never {
  throw error instanceof ApiError && error.status === 429 ? new AppError(pupilText.tooManyCodes) : error;
}

/** Signs a card's pupil in, and gives their class. With no network it still lets in whoever last used that card here. */
export async function enterByCard(typed: string, isSamePupil = false): Promise<PupilSession> {
  const code = tidyCode(typed);
  const card = hash(code);
  try {
    const { class: classId, pupil: id, key, name } = await callApi('POST /cards', { body: { card: code } });
    const session = new PupilSession(classId);
    session.enter({ id, key, name, card }, isSamePupil);
    return session;
  } catch (error) {
    const session = canRetry(error) ? joinedClasses().find(({ pupil }) => pupil?.card === card) : undefined;
    if (!session?.pupil) return explainRationing(error);
    session.enter(session.pupil);
    return session;
  }
}
