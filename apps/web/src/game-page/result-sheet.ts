import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import type { Finished } from '../checked.js';
import type { Listing } from '../games.js';
import { pack } from '../links.js';
import { copyBox } from '../ui/copy-box.js';
import { messageOf } from '../ui/panel.js';
import type { GamePage } from './page.js';

async function column(
  listing: Listing,
  who: string,
  { outcome, recording }: Finished,
): Promise<TemplateResult> {
  const packed = await pack(recording).catch(() => undefined);
  return html`<div class="result">
    <h3>${who}</h3>
    <b>${outcome.score}</b>
    <p>${listing.boast(outcome)}</p>
    ${packed && html`<a class="button" aria-label="Watch: ${who}" href=${siteUrl(`${listing.id}/#watch=${packed}`)}>Watch</a>`}
  </div>`;
}

async function challenge(
  { id, title, describeMode, boast }: Listing,
  { recording, outcome, mode }: Finished,
): Promise<TemplateResult> {
  const date = /^daily:\w+:([\d-]{10})$/.exec(recording.seed)?.[1];
  try {
    const link = siteUrl(`${id}/#challenge=${await pack(recording)}`);
    const lines = [
      `${title} · ${date ? `daily puzzle ${date}` : describeMode(mode)}`,
      boast(outcome),
      `Can you beat it? ${link}`,
    ];
    return copyBox('Challenge a friend', lines.join('\n'), true);
  } catch (error) {
    return html`<p>${messageOf(error)}</p>`;
  }
}

export async function openResultSheet(page: GamePage, mine: Finished, rival?: Finished): Promise<void> {
  const { listing } = page;
  const lead = Math.sign(mine.outcome.score - (rival?.outcome.score ?? 0));
  const title = rival ? (['Your friend wins', 'It is a draw', 'You win!'][lead + 1] ?? '') : 'Result';
  const columns = [
    await column(listing, rival ? 'You' : listing.scoreName, mine),
    rival ? await column(listing, 'Your friend', rival) : nothing,
  ];
  page.openSheet(title, [html`<div class="results">${columns}</div>`, await challenge(listing, mine)]);
}
