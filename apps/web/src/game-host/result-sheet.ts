import { languageOfEdition } from '@orbit-arcade/game-kit';
import { html, nothing, type TemplateResult } from 'lit';
import type { Listing } from '../games/contract/listing.js';
import { writeDate } from '../lib/dates.js';
import { messageOf } from '../lib/errors.js';
import { siteUrl } from '../lib/site-url.js';
import { checkFinished, type Finished } from '../services/links/linked-games.js';
import { pack } from '../services/links/packing.js';
import { copyBox } from '../ui/copy-box.js';
import { controlsText } from '../ui/messages/index.js';
import { whoWon } from './compare-scores.js';
import { dailyPost } from './daily-post.js';
import { resultText } from './messages/index.js';
import type { Shareable } from './play-context.js';
import { wordsNote } from './words-note.js';

async function column(
  listing: Listing,
  who: string,
  score: number,
  game?: Finished,
): Promise<TemplateResult> {
  const packed = game && (await pack(game.recording).catch(() => undefined));
  const watch = html`<a
    class="button"
    aria-label=${resultText.watchOf({ who })}
    href=${siteUrl(`${listing.id}/#watch=${packed ?? ''}`)}
    >${controlsText.watch}</a
  >`;
  return html`<div class="result">
    <h3>${who}</h3>
    <b>${score}</b>
    ${game ? html`<p>${listing.shareLine(game)}</p>` : nothing} ${packed ? watch : nothing}
  </div>`;
}

async function challenge(
  listing: Listing,
  mine: Finished | undefined,
  date?: string,
): Promise<TemplateResult> {
  if (!mine) return html`<p>${resultText.noReplay}</p>`;
  try {
    const link = siteUrl(`${listing.id}/#challenge=${await pack(mine.recording)}`);
    const language = languageOfEdition(mine.recording.edition);
    const lines = [
      `${listing.texts.title} · ${date ? resultText.dailyOf({ date: writeDate(date, 'long') }) : listing.describeMode(mine.mode)}`,
      // A mode's name says which language its words are in, unless that is English.
      (date || (language === 'en' && !listing.hasOwnWords(mine.mode))) && wordsNote(listing.id, language),
      listing.shareLine(mine),
      resultText.invitation({ link }),
    ];
    const invitation = copyBox(resultText.challenge, lines.filter(Boolean).join('\n'), {
      canShare: true,
      isMain: !date,
    });
    if (!date) return invitation;
    return html`${copyBox(resultText.post, dailyPost(listing, date, mine), { canShare: true })}
      <details>
        <summary>${resultText.race}</summary>
        ${invitation}
      </details>`;
  } catch (error) {
    return html`<p>${messageOf(error)}</p>`;
  }
}

function titleOf({ score, rival }: Shareable): string {
  return rival ? whoWon(score, rival.outcome.score) : resultText.title;
}

function nameOfMine(listing: Listing, { rival, date }: Shareable): string {
  if (rival) return resultText.you;
  return date ? resultText.firstTry : listing.texts.scoreName;
}

/** A result, beside the friend's if there is one, with a link that challenges others. */
export async function describeResult(
  listing: Listing,
  shareable: Shareable,
): Promise<{ title: string; content: TemplateResult }> {
  const { score, rival, date } = shareable;
  const recording = await shareable.findRecording();
  const mine = recording && (await checkFinished(listing, recording));
  const columns = [await column(listing, nameOfMine(listing, shareable), score, mine)];
  if (rival) columns.push(await column(listing, resultText.friend, rival.outcome.score, rival));
  const content = html`${date && mine && !rival ? nothing : html`<div class="results">${columns}</div>`}
  ${await challenge(listing, mine, date)}`;
  return { title: titleOf(shareable), content };
}
