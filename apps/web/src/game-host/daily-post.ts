import { dailyNumber, languageOfEdition } from '@orbit-arcade/game-kit';
import type { Listing } from '../games/contract/listing.js';
import { pathInLanguage } from '../games/editions.js';
import { languageName } from '../i18n/languages.js';
import { siteUrl } from '../lib/site-url.js';
import type { Finished } from '../services/links/linked-games.js';

/** A daily's number, its story, and a link that opens that day's puzzle in its language. With the link it is under 280 characters. */
export function dailyPost(listing: Listing, date: string, { recording, outcome, events }: Finished): string {
  const language = languageOfEdition(recording.edition);
  const number = dailyNumber(date);
  const name = number > 0 ? `${listing.texts.title} #${number}` : listing.texts.title;
  const [headline, ...story] = listing.tellDaily(outcome, events);
  return [
    [name, language !== 'en' && languageName(language), headline].filter(Boolean).join(' · '),
    ...story,
    siteUrl(`${pathInLanguage(listing.id, language)}#day=${date}`),
  ].join('\n');
}
