// Games that a link sets up.
import { html } from 'lit';
import { siteUrl } from '../address.js';
import { checkFinished, unpackOwnGame } from '../checked.js';
import { dateOf } from '../data/calendar.js';
import { dailyPuzzle, dailyResult } from '../data/dailies.js';
import { unpack } from '../links.js';
import { openDaily } from './daily.js';
import type { GamePage } from './page.js';
import { keepResults } from './results.js';

export async function openChallenge(page: GamePage, packed: string): Promise<void> {
  const { element, listing } = page;
  const rival = await checkFinished(listing, await unpack(packed));
  const { options, seed, edition } = rival.recording;
  const today = dateOf(new Date());
  const daily = dailyPuzzle(listing, today);
  const isTodays =
    seed === daily.seed &&
    Object.entries(daily.options ?? {}).every(([name, value]) => Reflect.get(options, name) === value);
  // Playing a friend's daily first would spoil the player's own, so it counts as theirs.
  if (isTodays && (dailyResult(listing.id, today) ?? 'started') === 'started') {
    openDaily(page, today, rival);
    return;
  }

  // The link holds the answers, so a challenge keeps its saves and bests apart.
  Object.assign(element, options, { seed, edition, storageKey: 'challenges' });
  page.setHeading(`${listing.scoreName} to beat: ${rival.outcome.score}`);
  keepResults(page, { kind: () => (element.practice ? 'practice' : 'challenge'), rival });
  element.addEventListener('game-end', () => (element.practice = true));
}

export async function openOwnGame(page: GamePage, packed: string): Promise<void> {
  const { title, options } = await unpackOwnGame(page.listing, packed);
  Object.assign(page.element, options);
  page.setHeading(title || 'A game made for you');
  page.menu.push(
    html`<a class="button" href=${siteUrl(`make/#${page.listing.id}=${packed}`)}
      >Edit this game (shows its words)</a
    >`,
  );
  keepResults(page, { kind: () => 'own' });
}
