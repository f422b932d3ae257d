import { html, nothing, type TemplateResult } from 'lit';
import { resultText } from '../../game-host/messages/index.js';
import type { Listing } from '../../games/contract/listing.js';
import { pathInLanguage, wordLanguages } from '../../games/editions.js';
import { picture } from '../../games/pictures.js';
import { siteUrl } from '../../lib/site-url.js';
import { today } from '../../lib/today.js';
import { dailyResult } from '../../services/storage/dailies.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';
import { navText } from '../../ui/messages/index.js';
import { dailiesText } from '../daily/messages/index.js';
import { clubsText } from './messages/index.js';
import type { ClubState } from './standings.js';

/** Scores come first, then tries that show none, and then those who have not played. */
function orderOf(played: ClubState['tries'][number] | undefined): number {
  return played ? (played.score ?? -1) : -2;
}

/** One of a day's puzzles in a club: who has played it and, once the player has, how they did. */
export function dayCard(id: string, club: ClubState, listing: Listing, date: string): TemplateResult {
  const tries = club.tries.filter((each) => each.date === date && each.game === listing.id);
  const hasPlayed = tries.some(({ member }) => member === club.you);
  const hasWords = wordLanguages(listing.id).length > 0;
  const isBegun =
    (!hasWords || club.language === wordsLanguage) && dailyResult(listing.id, date) === 'started';
  const rows = club.members
    .map((member) => ({ ...member, played: tries.find((each) => each.member === member.id) }))
    .sort((a, b) => orderOf(b.played) - orderOf(a.played));

  function row({ id: member, name, played }: (typeof rows)[number]): TemplateResult {
    const score = played?.score ?? undefined;
    const replay = siteUrl(`${listing.id}/#club=${id}.${member}.${date}`);
    const who =
      score === undefined
        ? html`<bdi>${name}</bdi>`
        : html`<a href=${replay} aria-label=${resultText.watchOf({ who: name })}><bdi>${name}</bdi></a>`;
    const unplayed = dailiesText.statuses[date < today.value ? 'missed' : 'waiting'];
    const unfinished = isBegun && member === club.you ? dailiesText.statuses.started : unplayed;
    const state = played ? clubsText[played.isHidden ? 'hidden' : 'gaveUp'] : unfinished;
    return html`<li class=${member === club.you ? 'you' : ''}>
      ${who}
      ${score === undefined ? html`<span class="soft">${state}</span>` : html`<b>${listing.describeDaily(score)}</b>`}
    </li>`;
  }

  const label = isBegun ? dailiesText.goOn : navText.play;
  const path = `${pathInLanguage(listing.id, club.language)}#daily=${date}`;
  const play = html`<a
    class="button slim strong"
    href=${siteUrl(path)}
    aria-label="${label}: ${listing.texts.title}"
    >${label}</a
  >`;
  const canPlay = !hasPlayed && (isBegun || date === today.value);
  return html`<section class="card stack game-summary club-day" aria-label=${listing.texts.title}>
    <header>
      ${picture(listing.id)}
      <h3>${listing.texts.title}</h3>
      ${canPlay ? play : nothing}
    </header>
    <ul>
      ${rows.map(row)}
    </ul>
  </section>`;
}
