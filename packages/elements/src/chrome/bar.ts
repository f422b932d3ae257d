import { html, nothing, type TemplateResult } from 'lit';
import { tool } from '../design/button.js';
import type { Content } from '../design/content.js';
import { ICONS } from '../design/icon.js';
import type { Announcer } from '../feedback/announcer.js';
import type { ChromeGame } from './chrome-game.js';
import { quitButton } from './controls.js';

function notice({ notices: [shown] }: Announcer['brief' | 'long']): Content {
  if (!shown) return nothing;
  return html`<p class="notice ${shown.isGood ? 'good' : ''}" part="notice" aria-hidden="true">
    ${shown.title}
  </p>`;
}

/** Where a short notice shows, be it the game's or the host's. It holds no control, so none is ever covered. */
export function noticePlace(game: ChromeGame, beneath: Content = nothing): TemplateResult {
  return html`<div class="notices">
    ${beneath}${notice(game.announcer.brief)}<slot name="notice"></slot>
  </div>`;
}

export function longNotice(game: ChromeGame): TemplateResult {
  return html`<div class="long-notice" slot="bar">${notice(game.announcer.long)}</div>`;
}

/** A narrow bar has no room for Quit, which is then on the pause card alone. */
function gameTools(game: ChromeGame): Content {
  const { isPaused } = game;
  if (!game.isUnderWay) return nothing;
  const toggle = (): void => (isPaused ? game.resume() : game.pause());
  return [
    isPaused ? nothing : quitButton(game, 'quiet quit'),
    tool(game.text('pause'), isPaused ? ICONS.play : ICONS.pause, toggle, { pressed: isPaused }),
  ];
}

export function bar(game: ChromeGame, showsNotices: boolean): TemplateResult {
  const { windows, preferences } = game;
  const hasSound = preferences.isOn('sound');
  const toggle = (name: string) => () => (windows.name === name ? windows.leave() : windows.open(name));
  const toggleSound = (): void => preferences.set('sound', !hasSound);
  return html`<div class="bar ${game.isUnderWay ? 'busy' : ''}" slot="bar" part="bar">
    <slot name="bar-start"></slot>
    <div class="name">
      <h2 class="display" part="title">
        <slot name="title" @slotchange=${() => game.host.requestUpdate()}>${game.text('title')}</slot>
      </h2>
      <slot name="caption">${game.daily?.caption()}</slot>
      ${showsNotices ? noticePlace(game) : nothing}
    </div>
    <button class="button unseen" @click=${() => game.readBoard()}>${game.text('readBoard')}</button>
    ${gameTools(game)} ${tool(game.text('howToPlay'), ICONS.help, toggle('help'))}
    ${tool(game.text('settings'), ICONS.settings, toggle('settings'))}
    ${tool(game.text('sound'), hasSound ? ICONS.soundOn : ICONS.soundOff, toggleSound, { kind: 'sound', pressed: hasSound })}
    <slot name="bar-end"></slot>
  </div>`;
}
