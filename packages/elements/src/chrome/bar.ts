import { html, nothing, type TemplateResult } from 'lit';
import type { Announcer } from '../feedback/announcer.js';
import type { ChromeGame } from './chrome-game.js';
import { quitButton, tool, type Content } from './controls.js';

const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';
const ICONS = {
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.5-1.7 3M12 19v.1',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  soundOn: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  soundOff: `${SPEAKER}M16 10l5 5m0-5-5 5`,
  pause: 'M8.5 6v12M15.5 6v12',
  resume: 'M8 6v12l10-6z',
};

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
    tool(game.text('pause'), isPaused ? ICONS.resume : ICONS.pause, toggle, { pressed: isPaused }),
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
      <h2 part="title">${game.text('title')}</h2>
      <slot name="caption"></slot>
      ${showsNotices ? noticePlace(game) : nothing}
    </div>
    <button class="button unseen" @click=${() => game.readBoard()}>${game.text('readBoard')}</button>
    ${gameTools(game)} ${tool(game.text('howToPlay'), ICONS.help, toggle('help'))}
    ${tool(game.text('settings'), ICONS.settings, toggle('settings'))}
    ${tool(game.text('sound'), hasSound ? ICONS.soundOn : ICONS.soundOff, toggleSound, { kind: 'sound', pressed: hasSound })}
    <slot name="bar-end"></slot>
  </div>`;
}
