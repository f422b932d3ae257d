import { html, nothing } from 'lit';
import { siteUrl } from '../../lib/site-url.js';
import { currentPlayer, isSyncing, join, rename } from '../../services/api/player.js';
import { beginSyncing } from '../../services/storage/unsynced.js';
import { accountText, boardText } from '../leaderboard/messages/index.js';
import { clubsText } from './messages/index.js';

/** A field for someone who has not joined the scoreboard, with what joining means, or who needs another nickname. */
export function nicknameField(needsAnother = false): unknown {
  if (currentPlayer() && !needsAnother)
    return isSyncing() ? nothing : html`<p class="soft">${clubsText.needsSync}</p>`;
  return html`<label
      >${clubsText.yourNickname}<input name="nickname" required maxlength="20" autocomplete="off"
    /></label>
    <p class="soft">
      ${accountText.pitch} <a href=${siteUrl('progress/#account')}>${boardText.haveCode}</a>
    </p>`;
}

/** The player's key. If the form has a nickname, a visitor first joins the scoreboard under it, and a player takes it. */
export async function keyOfMember(form: HTMLFormElement): Promise<string | undefined> {
  const name = form.querySelector<HTMLInputElement>('[name=nickname]')?.value;
  const player = currentPlayer();
  if (name !== undefined) await (player ? rename(player, name) : join(name));
  const key = currentPlayer()?.key;
  if (key) beginSyncing(key);
  return key;
}
