import { html, nothing, type TemplateResult } from 'lit';
import { hiddenKey, setPlayer, unknownKey, type Player } from '../../services/api/player.js';
import { confirmFirst } from '../../ui/sheet.js';
import { accountText } from './messages/index.js';

async function forget(): Promise<void> {
  if (await confirmFirst(accountText.askToForget, accountText.forgetWarning, accountText.forget))
    setPlayer(undefined);
}

/** Says why a player's games are not ranked, if the scoreboard has hidden them or does not know them. */
export function playerWarning({ key }: Player): TemplateResult | typeof nothing {
  if (hiddenKey.value === key) return html`<p class="warning">${accountText.hidden}</p>`;
  if (unknownKey.value !== key) return nothing;
  return html`<p class="warning">${accountText.unknown}</p>
    <div class="row"><button class="button" @click=${forget}>${accountText.forget}</button></div>`;
}
