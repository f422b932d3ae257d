// The home page's field for a room's code.
import { whileBusy } from '@orbit-arcade/elements/input';
import { messageOf, Problem } from '../../../lib/errors.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { ApiError, call, findScoreboard, lastScoreboard } from '../../../services/api/client.js';
import { text } from '../../../texts/index.js';

async function enterRoom(typed: string): Promise<void> {
  const code = typed.normalize('NFKC').replace(/[^a-z\d]/gi, '');
  if (!code) throw new Problem(text.refusals['unknown-code']);
  const { id, game } = await call<{ id: string; game: string }>('GET', `codes/${code}`).catch(
    (error: unknown) => {
      throw error instanceof ApiError && error.status === 429 ? new Problem(text.room.tooManyCodes) : error;
    },
  );
  await leaveFor(siteUrl(`${game}/#room=${id}`));
}

/** The form shows only on a site that has a scoreboard. */
export async function connectCodeForm(form: HTMLFormElement, news: Element): Promise<void> {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    news.textContent = '';
    const enter = (): Promise<void> => enterRoom(form.querySelector('input')?.value ?? '');
    whileBusy(form.querySelector('button') ?? form, enter).catch(
      (error: unknown) => (news.textContent = messageOf(error)),
    );
  });
  form.hidden = !lastScoreboard();
  form.hidden = !(await findScoreboard());
}
