import { whileBusy } from '@orbit-arcade/elements/input';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { siteUrl } from '../address.js';
import { messageOf } from '../problem.js';
import { text } from '../texts/index.js';
import { toast } from '../ui/alerts.js';
import { icon } from '../ui/icons.js';
import { openResult } from './sharing.js';
import type { Stage, Tool, Way } from './way.js';

function openMenu(stage: Stage, extra: Way['menu']): void {
  const { id } = stage.listing;
  const links = [
    [`${id}/`, text.gamePage.freePlay],
    [`${id}/#daily`, text.gamePage.dailyPuzzle],
    ['progress/', text.gamePage.progress],
    ['make/', text.pages.make.title],
    ...(extra ?? []),
  ];
  const items = links.map(
    ([path, label]) =>
      html`<a class="button" href=${siteUrl(path)} @click=${() => sheet.close()}>${label}</a>`,
  );
  const sheet = stage.openSheet(text.gamePage.menu, items);
}

function toolsOf(stage: Stage, way: Way): Tool[] {
  const tools = [...(way.tools?.() ?? [])];
  const shareable = way.shareable?.();
  if (shareable)
    tools.unshift({ icon: 'share', label: text.result.open, open: () => openResult(stage, shareable) });
  if (way.menu !== null)
    tools.push({ icon: 'menu', label: text.gamePage.menu, open: () => openMenu(stage, way.menu) });
  return tools;
}

function toolButton({ icon: name, label, caption, open }: Tool): TemplateResult {
  const press = (event: Event): unknown =>
    whileBusy(event.currentTarget as Element, open).catch((error: unknown) => toast(messageOf(error)));
  const fullLabel = caption ? text.gamePage.withCaption(label, caption) : label;
  return html`<button class="tool ${name}" aria-label=${fullLabel} title=${fullLabel} @click=${press}>
    ${icon(name)}${caption ? html`<small>${caption}</small>` : nothing}
  </button>`;
}

/** The bar above a game. News stands in the heading's place. */
export function renderBar(stage: Stage, way: Way, news: string): TemplateResult {
  return html`<p class="status"><span role="status">${news}</span>${news ? nothing : way.heading()}</p>
    ${way.action}${repeat(toolsOf(stage, way), (tool) => tool.icon, toolButton)}`;
}
