// The home page's way in for a pupil: a field for a class's code or a card, and a link to the class that was last joined.
import { whileBusy } from '@orbit-arcade/elements/input';
import { AppError, messageOf } from '../../../lib/errors.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { callApi } from '../../../services/api/client.js';
import { apiErrorsText } from '../../../services/api/messages/index.js';
import { enterByCard, explainRationing, isCard, tidyCode } from './card.js';
import { joinedClasses } from './pupil-session.js';

async function enter(typed: string): Promise<void> {
  const code = tidyCode(typed);
  if (!code) throw new AppError(apiErrorsText['unknown-code']);
  if (isCard(code)) return leaveFor(siteUrl((await enterByCard(code)).homePath));
  const found = await callApi('GET /codes/{code}', { path: { code } }).catch(explainRationing);
  await leaveFor(siteUrl(`class/#class=${found.class}`));
}

export function connectCodeForm(form: HTMLFormElement, status: Element): void {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    status.textContent = '';
    const typed = form.querySelector('input')?.value ?? '';
    whileBusy(form.querySelector('button') ?? form, () => enter(typed)).catch(
      (error: unknown) => (status.textContent = messageOf(error)),
    );
  });
  // A card must not stay in the field for whoever comes Back.
  addEventListener('pagehide', () => form.reset());
  (form.querySelector('a') as HTMLElement).hidden = joinedClasses().length === 0;
}
