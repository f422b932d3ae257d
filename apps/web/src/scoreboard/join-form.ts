import { html, type TemplateResult } from 'lit';
import { submitted } from '../ui/panel.js';

export function nicknameForm(
  label: string,
  action: string,
  onName: (name: string) => unknown,
  name = '',
): TemplateResult {
  return html`<form class="row" @submit=${(event: SubmitEvent) => onName(submitted(event, 'nickname'))}>
    <label>${label}<input name="nickname" required maxlength="20" autocomplete="off" .value=${name} /></label>
    <button class="button main">${action}</button>
  </form>`;
}

export const JOIN_PITCH =
  'Joining takes only a nickname: no email, no tracking. Your nickname, ranked scores and their replays are public.';
