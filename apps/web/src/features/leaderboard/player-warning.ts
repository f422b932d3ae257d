import { html, nothing, type TemplateResult } from 'lit';
import { hiddenKey, setPlayer, unknownKey, type Player } from '../../services/api/player.js';
import { text } from '../../texts/index.js';
import { confirmFirst } from '../../ui/sheet.js';

const texts = text.account;

async function forget(): Promise<void> {
  if (await confirmFirst(texts.askToForget, texts.forgetWarning, texts.forget)) setPlayer(undefined);
}

/** Says why a player's games are not ranked, if the scoreboard has hidden them or does not know them. */
export function playerTrouble({ key }: Player): TemplateResult | typeof nothing {
  if (hiddenKey.value === key) return html`<p class="warning">${texts.hidden}</p>`;
  if (unknownKey.value !== key) return nothing;
  return html`<p class="warning">${texts.unknown}</p>
    <div class="row"><button class="button" @click=${forget}>${texts.forget}</button></div>`;
}
