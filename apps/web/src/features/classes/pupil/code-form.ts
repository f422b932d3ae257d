// The home page's field for a room's code.
import { whileBusy } from '@orbit-arcade/elements/input';
import { AppError, messageOf } from '../../../lib/errors.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { ApiError, callApi, findScoreboard, lastScoreboard } from '../../../services/api/client.js';
import { apiErrorsText } from '../../../services/api/messages/index.js';
import { roomText } from './messages/index.js';

async function enterRoom(typed: string): Promise<void> {
  const code = typed.normalize('NFKC').replace(/[^a-z\d]/gi, '');
  if (!code) throw new AppError(apiErrorsText['unknown-code']);
  const { id, game } = await callApi('GET /codes/{code}', { path: { code } }).catch((error: unknown) => {
    throw error instanceof ApiError && error.status === 429 ? new AppError(roomText.tooManyCodes) : error;
  });
  await leaveFor(siteUrl(`${game}/#room=${id}`));
}

/** The form shows only on a site that has a scoreboard. */
export async function connectCodeForm(form: HTMLFormElement, status: Element): Promise<void> {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    status.textContent = '';
    const enter = (): Promise<void> => enterRoom(form.querySelector('input')?.value ?? '');
    whileBusy(form.querySelector('button') ?? form, enter).catch(
      (error: unknown) => (status.textContent = messageOf(error)),
    );
  });
  form.hidden = !lastScoreboard();
  form.hidden = !(await findScoreboard());
}
