// The site's controls, which go in the slots of the game's element: in its bar, and on its start and results screens.
import { whileBusy } from '@orbit-arcade/elements/input';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { messageOf } from '../lib/errors.js';
import { siteUrl } from '../lib/site-url.js';
import { text } from '../texts/index.js';
import { toast } from '../ui/alerts.js';
import { icon, type IconName } from '../ui/icons.js';
import { isUnderWay } from './game-element.js';
import { openMenu } from './menu.js';
import type { Stage, Tool, Way } from './play-context.js';
import { openResult, watchEnding } from './sharing.js';

function use({ open }: Tool): (event: Event) => unknown {
  return (event) =>
    whileBusy(event.currentTarget as Element, open).catch((error: unknown) => toast(messageOf(error)));
}

function iconButton(tool: Tool, name: IconName, slot: string): TemplateResult {
  const { label, caption } = tool;
  const fullLabel = caption ? text.gamePage.withCaption(label, caption) : label;
  return html`<button
    slot=${slot}
    class="tool"
    aria-label=${fullLabel}
    title=${fullLabel}
    @click=${use(tool)}
  >
    ${icon(name)}${caption ? html`<small>${caption}</small>` : nothing}
  </button>`;
}

function wordButton(tool: Tool, slot: string): TemplateResult {
  return html`<button
    slot=${slot || nothing}
    class="button ${tool.isMinor ? 'minor' : ''}"
    @click=${use(tool)}
  >
    ${tool.label}
  </button>`;
}

function bar(stage: Stage, way: Way, news: string): TemplateResult {
  const isReplay = way.replayControls !== undefined;
  const isPlaying = isUnderWay(stage.game) && !isReplay;
  const caption = (isPlaying && news) || way.caption();
  const menu = { label: text.gamePage.menu, open: () => openMenu(stage, way, use) };
  const inBar = (tool: Tool): unknown => {
    if (tool.icon) return iconButton(tool, tool.icon, 'bar-end');
    return isPlaying ? wordButton(tool, 'bar-end') : nothing;
  };
  return html`<a
      slot="bar-start"
      class="tool to-home"
      href=${siteUrl()}
      aria-label=${text.pages.homeLinkLabel}
      title=${text.pages.homeLink}
      >${icon('home')}</a
    >
    ${iconButton(menu, 'menu', 'bar-start')}
    <bdi slot="caption" class="caption" title=${caption}>${caption}</bdi>
    <div slot="notice" class="flashes"></div>
    ${repeat(way.tools?.() ?? [], ({ label }) => label, inBar)}`;
}

function sharingTools(stage: Stage, way: Way): Tool[] {
  const shareable = way.shareable?.();
  if (!shareable) return [];
  const isOnShow = !shareable.isEarlier && stage.game.outcome?.score === shareable.score;
  const label = shareable.rival
    ? text.result.compare
    : isOnShow
      ? text.controls.share
      : text.result.shareFirstTry;
  const share = { label, open: () => openResult(stage, shareable) };
  return stage.game.outcome
    ? [share, { label: text.controls.watch, isMinor: true, open: () => watchEnding(stage) }]
    : [share];
}

/** What goes on the results screen or, before a game, on the start screen. */
function screen(stage: Stage, way: Way, news: string): TemplateResult {
  const slot = stage.game.outcome ? 'after' : 'before';
  const tools = [...sharingTools(stage, way), ...(way.tools?.().filter((tool) => !tool.icon) ?? [])];
  const step = way.step?.();
  const isNext = step?.isMain && slot === 'after';
  const open = way.newsOpener?.();
  const words = news || way.note?.();
  const line = news && open ? wordButton({ label: news, open }, '') : words && html`<span>${words}</span>`;
  return html`<p slot=${slot} class="note" role="status">${line}</p>
    ${repeat(
      tools,
      ({ label }) => label,
      (tool) => wordButton(tool, slot),
    )}
    ${
      step
        ? html`<a
            slot=${isNext ? 'next' : slot}
            class="button ${isNext ? 'main' : 'minor'}"
            href=${siteUrl(step.path)}
            >${step.label}</a
          >`
        : nothing
    }`;
}

export function renderSlots(stage: Stage, way: Way, news: string): TemplateResult {
  return html`${bar(stage, way, news)} ${screen(stage, way, news)}`;
}
