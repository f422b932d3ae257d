import { html, nothing, type TemplateResult } from 'lit';
import { GAMES } from '../games/index.js';
import { picture } from '../games/pictures.js';
import { siteUrl } from '../lib/site-url.js';
import { switchTheme, theme } from '../services/storage/theme.js';
import { navText } from '../ui/messages/index.js';
import { languageMenu, wordsMenu } from './language-menus.js';
import { gamePageText } from './messages/index.js';
import type { GamePage, PlayContext, ToolButton } from './play-context.js';

type MenuLink = readonly [path: string, label: string];

function link([path, label]: MenuLink): TemplateResult {
  return html`<a class="button slim" href=${siteUrl(path)}>${label}</a>`;
}

function linksOfGame({ listing: { id } }: GamePage): MenuLink[] {
  return [
    [`${id}/`, gamePageText.freePlay],
    [`${id}/#daily`, gamePageText.dailyPuzzle],
  ];
}

function otherGames({ listing }: GamePage): TemplateResult {
  const others = GAMES.filter(({ id }) => id !== listing.id);
  return html`<div class="other-games">
    <h3>${gamePageText.otherGames}</h3>
    ${others.map(({ id, texts: { title } }) => html`<a href=${siteUrl(`${id}/`)}>${picture(id)}${title}</a>`)}
  </div>`;
}

function linksOfArcade(): MenuLink[] {
  return [
    ['progress/', navText.progress],
    ['make/', navText.make],
  ];
}

/** The menu has all the context's tools too, since a narrow bar has no room for them in mid-game. */
export function openMenu(
  page: GamePage,
  context: PlayContext,
  use: (tool: ToolButton) => (event: Event) => unknown,
): void {
  const item = (tool: ToolButton): TemplateResult =>
    html`<button class="button slim" @click=${use(tool)}>${tool.label}</button>`;
  const hasLinks = context.menu !== null;
  const closeOnItem = ({ target }: Event): unknown => (target as Element).closest('.fields') ?? sheet.close();
  const content = html`<div class="menu" @click=${closeOnItem}>
    <div>
      <h3>${page.listing.texts.title}</h3>
      ${(hasLinks ? [...linksOfGame(page), ...(context.menu ?? [])] : []).map(link)}
      ${context.tools?.().map(item)}
    </div>
    ${hasLinks ? otherGames(page) : nothing}
    <div>
      <h3>${navText.name}</h3>
      ${link(['', navText.home])} ${hasLinks ? linksOfArcade().map(link) : nothing}
      ${item({ label: gamePageText.switchFrom[theme.value], open: switchTheme })}
    </div>
    <div class="fields">${languageMenu()} ${context.followsWords ? wordsMenu(page.listing.id) : nothing}</div>
  </div>`;
  const sheet = page.openSheet(gamePageText.menu, content);
}
