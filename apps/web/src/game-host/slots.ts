// The site's controls, which go in the slots of the game's element: in its bar, and on its start and results screens.
import { icon, ICONS } from '@orbit-arcade/elements/design';
import { whileBusy } from '@orbit-arcade/elements/input';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { messageOf } from '../lib/errors.js';
import { siteUrl } from '../lib/site-url.js';
import { toast } from '../ui/alerts.js';
import { controlsText, navText } from '../ui/messages/index.js';
import { isUnderWay } from './game-element.js';
import { openMenu } from './menu.js';
import { gamePageText, resultText } from './messages/index.js';
import type { GamePage, PlayContext, ToolButton } from './play-context.js';
import { openResult, watchEnding } from './sharing.js';

function use({ open }: ToolButton): (event: Event) => unknown {
  return (event) =>
    whileBusy(event.currentTarget as Element, open).catch((error: unknown) => toast(messageOf(error)));
}

function iconButton(tool: ToolButton, path: string, slot: string): TemplateResult {
  return html`<button
    slot=${slot}
    class="tool"
    aria-label=${tool.label}
    title=${tool.label}
    @click=${use(tool)}
  >
    ${icon(path)}
  </button>`;
}

function wordButton(tool: ToolButton, slot: string): TemplateResult {
  return html`<button slot=${slot} class="button ${tool.isMinor ? 'quiet' : ''}" @click=${use(tool)}>
    ${tool.label}
  </button>`;
}

function bar(page: GamePage, context: PlayContext, status: string): TemplateResult {
  const isReplay = context.replayControls !== undefined;
  const isPlaying = isUnderWay(page.game) && !isReplay;
  const caption = (isPlaying && status) || context.caption();
  const menu = { label: gamePageText.menu, open: () => openMenu(page, context, use) };
  const inBar = (tool: ToolButton): unknown => {
    if (tool.icon) return iconButton(tool, tool.icon, 'bar-end');
    return isPlaying ? wordButton(tool, 'bar-end') : nothing;
  };
  return html`<a
      slot="bar-start"
      class="tool to-home"
      href=${siteUrl()}
      aria-label=${navText.homeLabel}
      title=${navText.home}
      >${icon(ICONS.home)}</a
    >
    ${iconButton(menu, ICONS.menu, 'bar-start')}
    <bdi slot="caption" class="caption" title=${caption}>${caption}</bdi>
    <div slot="notice" class="flashes"></div>
    ${repeat(context.tools?.() ?? [], ({ label }) => label, inBar)}`;
}

function sharingTools(page: GamePage, context: PlayContext): ToolButton[] {
  const shareable = context.shareable?.();
  if (!shareable) return [];
  const isOnShow = !shareable.isEarlier && page.game.outcome?.score === shareable.score;
  const label = shareable.rival
    ? resultText.compare
    : isOnShow
      ? controlsText.share
      : resultText.shareFirstTry;
  const share = { label, open: () => openResult(page, shareable) };
  return page.game.outcome
    ? [share, { label: controlsText.watch, isMinor: true, open: () => watchEnding(page) }]
    : [share];
}

/** What goes on the results screen or, before a game, on the start screen. */
function screen(page: GamePage, context: PlayContext, status: string): TemplateResult {
  const slot = page.game.outcome ? 'after' : 'before';
  const tools = [...sharingTools(page, context), ...(context.tools?.().filter((tool) => !tool.icon) ?? [])];
  const step = context.nextLink?.();
  const isNext = step?.isMain && slot === 'after';
  const path = status && context.statusPath?.();
  const words = status || context.note?.();
  const line = path
    ? html`<a class="button quiet" href=${siteUrl(path)}>${icon(ICONS.trophy)}${status}</a>`
    : words && html`<span>${words}</span>`;
  const figures = context.figures?.();
  // Figures say all that the note would, unless there is a friend to compare with.
  const isNoteUnseen = figures && !context.shareable?.()?.rival;
  return html`${figures ? html`<div slot=${slot} class="spread">${figures}</div>` : nothing}
    <p slot=${slot} class="note ${isNoteUnseen ? 'unseen' : ''}" role="status">${line}</p>
    ${repeat(
      tools,
      ({ label }) => label,
      (tool) => wordButton(tool, slot),
    )}
    ${
      step
        ? html`<a
            slot=${isNext ? 'next' : slot}
            class="button ${isNext ? 'main' : 'quiet'}"
            href=${siteUrl(step.path)}
            >${step.label}</a
          >`
        : nothing
    }`;
}

export function renderSlots(page: GamePage, context: PlayContext, status: string): TemplateResult {
  return html`${bar(page, context, status)} ${screen(page, context, status)}`;
}
