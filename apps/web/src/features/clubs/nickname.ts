import { html, nothing } from 'lit';
import { siteUrl } from '../../lib/site-url.js';
import { currentPlayer, join } from '../../services/api/player.js';
import { accountText, boardText } from '../leaderboard/messages/index.js';
import { clubsText } from './messages/index.js';

/** A field for someone who has not joined the scoreboard, with what joining means. */
export function nicknameField(): unknown {
  if (currentPlayer()) return nothing;
  return html`<label
      >${clubsText.yourNickname}<input name="nickname" required maxlength="20" autocomplete="off"
    /></label>
    <p class="soft">
      ${accountText.pitch} <a href=${siteUrl('progress/#account')}>${boardText.haveCode}</a>
    </p>`;
}

/** The player's key. A visitor first joins the scoreboard, under the nickname in the form. */
export async function keyOfMember(form: HTMLFormElement): Promise<string | undefined> {
  if (!currentPlayer()) await join((form.elements.namedItem('nickname') as HTMLInputElement).value);
  return currentPlayer()?.key;
}
