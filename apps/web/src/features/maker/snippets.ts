// The code that puts a game on someone's page.
import type { WordListEntry } from '@orbit-arcade/words/list';
import { brandOf, type Look } from '../../game-host/look.js';
import { pathInLanguage } from '../../games/editions.js';
import { escapeMarkup } from '../../lib/escape-markup.js';
import { siteUrl } from '../../lib/site-url.js';
import { linkOf, type ShareableGame } from '../word-lists/shareable-game.js';
import { playgroundText } from './messages/index.js';

/** A game for a page. A daily takes only its language of words from the game that was made. */
interface Embedded extends ShareableGame {
  readonly isDaily?: boolean;
}

/** An option as an attribute spells it. */
function spell(value: unknown): string {
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'string') return value;
  if (!Array.isArray(value)) return JSON.stringify(value);
  const words = (value as (string | WordListEntry)[]).map((item) =>
    typeof item === 'string' || item.clue || item.also ? item : item.word,
  );
  const arePlain = words.every((word): word is string => typeof word === 'string' && !/[,[]/.test(word));
  return arePlain ? words.join(', ') : JSON.stringify(words);
}

/** The options, and whatever else is not as usual. */
function settingsOf(
  { options, wordsLanguage, edition, isDaily }: Embedded,
  { theme, language }: Look,
): [string, unknown][] {
  return Object.entries({
    ...(isDaily ? { daily: true } : options),
    ...(wordsLanguage && { edition }),
    ...(language && { lang: language }),
    ...(theme !== 'dark' && { theme }),
  });
}

function propertiesOf(look: Look): [string, string][] {
  return Object.entries(brandOf(look)).map(([name, value]) => [`--game-${name}`, value]);
}

/** `write` puts text in HTML, or in JSX. */
function childrenOf({ title, art }: Look, write: (text: string) => string): string[] {
  return [
    ...(title ? [`<span slot="title">${write(title)}</span>`] : []),
    ...(art ? [`<img slot="art" src="${escapeMarkup(siteUrl(art))}" alt="" />`] : []),
  ];
}

export function scriptSnippet(shareable: Embedded, look: Look): string {
  const { id } = shareable.listing;
  const style = propertiesOf(look).map((property) => property.join(': '));
  const attributes = [
    ...settingsOf(shareable, look),
    ...(style.length > 0 ? [['style', style.join('; ')] as const] : []),
  ];
  const written = attributes
    .map(([name, value]) => ` ${name.replace(/[A-Z]/g, '-$&').toLowerCase()}="${escapeMarkup(spell(value))}"`)
    .join('');
  const children = childrenOf(look, escapeMarkup).map((child) => `\n  ${child}`);
  const inside = children.length > 0 ? `${children.join('')}\n` : '';
  return `<script type="module" src="${siteUrl(`embed/${id}.js`)}"></script>\n<${id}-game${written}>${inside}</${id}-game>`;
}

export function reactSnippet(shareable: Embedded, look: Look): string {
  const { id, component = '' } = shareable.listing;
  const style = propertiesOf(look);
  const props = [
    ...settingsOf(shareable, look),
    ...(style.length > 0 ? [['style', Object.fromEntries(style)] as const] : []),
  ];
  const children = childrenOf(look, (text) => `{${JSON.stringify(text)}}`).map((child) => `      ${child}`);
  return [
    "'use client';",
    `import { ${component} } from '@orbit-arcade/elements/react/${id}';`,
    '',
    'export default function Game() {',
    '  return (',
    `    <${component}`,
    ...props.map(([name, value]) => `      ${name}={${JSON.stringify(value)}}`),
    '      onGameEnd={({ detail }) => {',
    '        if (!detail.isPractice) console.log(detail.outcome.score);',
    '      }}',
    ...(children.length > 0 ? ['    >', ...children, `    </${component}>`] : ['    />']),
    '  );',
    '}',
  ].join('\n');
}

/**
 * Its size is in plain attributes too, for editors that strip styles. The link under it is for editors that strip or
 * sandbox the iframe. With `own=on`, an address that has lost its `#own=` part shows an error, and not the built-in words.
 */
export function iframeSnippet(shareable: Embedded, look: Look, parent: string): string {
  const { listing, title, packed, isDaily, wordsLanguage, edition } = shareable;
  const { theme, language = document.documentElement.lang } = look;
  const query = new URLSearchParams({
    game: listing.id,
    ...(isDaily ? { daily: 'on', ...(wordsLanguage && { edition }) } : { own: 'on' }),
    // An iframe cannot see the language of its host's page.
    ...(language !== 'en' && { lang: language }),
    ...(theme !== 'dark' && { theme }),
    ...brandOf(look),
    ...(look.title && { title: look.title }),
    ...(parent && { parent }),
  });
  const source = escapeMarkup(siteUrl(`embed/?${query.toString()}${isDaily ? '' : `#own=${packed}`}`));
  const link = escapeMarkup(
    isDaily ? siteUrl(`${pathInLanguage(listing.id, wordsLanguage ?? 'en')}#daily`) : linkOf(shareable),
  );
  const name = [look.title, !isDaily && title].find(Boolean) || listing.texts.title;
  // Share needs to know the host's address, and to hand a text on.
  const sharing = isDaily
    ? ' referrerpolicy="no-referrer-when-downgrade" allow="web-share; clipboard-write"'
    : '';
  return `<iframe src="${source}" title="${escapeMarkup(name)}" width="100%" height="600" style="border: 0"${sharing}></iframe>
<p><a href="${link}">${escapeMarkup(playgroundText.ownPage({ game: name }))}</a></p>`;
}
