import { html, nothing, type TemplateResult } from 'lit';
import { picture } from '../games/pictures.js';
import { siteUrl } from '../lib/site-url.js';
import { switchTheme, theme } from '../services/storage/theme.js';
import { text } from '../texts/index.js';
import { languageMenu, wordsMenu } from './language-menus.js';
import type { Stage, Tool, Way } from './play-context.js';

type MenuLink = readonly [path: string, label: string];

function link([path, label]: MenuLink): TemplateResult {
  return html`<a class="item" href=${siteUrl(path)}>${label}</a>`;
}

function linksOfGame({ listing: { id } }: Stage): MenuLink[] {
  return [
    [`${id}/`, text.gamePage.freePlay],
    [`${id}/#daily`, text.gamePage.dailyPuzzle],
  ];
}

function otherGames({ listing }: Stage): TemplateResult {
  const others = Object.entries(text.games).filter(([id]) => id !== listing.id);
  return html`<div class="other-games">
    ${others.map(([id, { title }]) => html`<a href=${siteUrl(`${id}/`)}>${picture(id)}${title}</a>`)}
  </div>`;
}

const LINKS_OF_ARCADE: readonly MenuLink[] = [
  ['daily/', text.gamePage.allDailies],
  ['progress/', text.gamePage.progress],
  ['make/', text.pages.make.title],
];

/** The menu has all the way's tools too, since a narrow bar has no room for them in mid-game. */
export function openMenu(stage: Stage, way: Way, use: (tool: Tool) => (event: Event) => unknown): void {
  const item = (tool: Tool): TemplateResult =>
    html`<button class="item" @click=${use(tool)}>${tool.label}</button>`;
  const hasLinks = way.menu !== null;
  const closeOnItem = ({ target }: Event): unknown => (target as Element).closest('.fields') ?? sheet.close();
  const content = html`<div class="menu" @click=${closeOnItem}>
    <h3>${stage.listing.texts.title}</h3>
    ${(hasLinks ? [...linksOfGame(stage), ...(way.menu ?? [])] : []).map(link)} ${way.tools?.().map(item)}
    <h3>${text.pages.name}</h3>
    ${hasLinks ? [otherGames(stage), LINKS_OF_ARCADE.map(link)] : nothing} ${link(['', text.pages.homeLink])}
    ${item({ label: text.gamePage.switchFrom[theme.value], open: switchTheme })}
    <div class="fields">${languageMenu()} ${way.followsWords ? wordsMenu(stage.listing.id) : nothing}</div>
  </div>`;
  const sheet = stage.openSheet(text.gamePage.menu, content);
}
