// The code that puts a game on someone's page.
import type { WordListEntry } from '@orbit-arcade/words/list';
import { COLOURS, type Look } from '../../game-host/look.js';
import { escapeMarkup } from '../../lib/escape-markup.js';
import { siteUrl } from '../../lib/site-url.js';
import { linkOf, type ShareableGame } from '../word-lists/shareable-game.js';
import { playgroundText } from './messages/index.js';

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
  { options, wordsLanguage, edition }: ShareableGame,
  { theme, language }: Look,
): [string, unknown][] {
  return Object.entries({
    ...options,
    ...(wordsLanguage && { edition }),
    ...(language && { lang: language }),
    ...(theme !== 'dark' && { theme }),
  });
}

function propertiesOf({ colours }: Look): [string, string][] {
  return colours ? COLOURS.map((name) => [`--game-${name}`, colours[name]]) : [];
}

export function scriptSnippet(shareable: ShareableGame, look: Look): string {
  const { id } = shareable.listing;
  const style = propertiesOf(look).map((property) => property.join(': '));
  const attributes = [
    ...settingsOf(shareable, look),
    ...(look.colours ? [['style', style.join('; ')] as const] : []),
  ];
  const written = attributes
    .map(([name, value]) => ` ${name.replace(/[A-Z]/g, '-$&').toLowerCase()}="${escapeMarkup(spell(value))}"`)
    .join('');
  return `<script type="module" src="${siteUrl(`embed/${id}.js`)}"></script>\n<${id}-game${written}></${id}-game>`;
}

export function reactSnippet(shareable: ShareableGame, look: Look): string {
  const { id, component = '' } = shareable.listing;
  const style = Object.fromEntries(propertiesOf(look));
  const props = [...settingsOf(shareable, look), ...(look.colours ? [['style', style] as const] : [])];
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
    '    />',
    '  );',
    '}',
  ].join('\n');
}

/**
 * Its size is in plain attributes too, for editors that strip styles. The link under it is for editors that strip or
 * sandbox the iframe. With `own=on`, an address that has lost its `#own=` part shows an error, and not the built-in words.
 */
export function iframeSnippet(
  shareable: ShareableGame,
  { theme, colours, language = document.documentElement.lang }: Look,
  parent: string,
): string {
  const { listing, title, packed } = shareable;
  const query = new URLSearchParams({
    game: listing.id,
    own: 'on',
    // An iframe cannot see the language of its host's page.
    ...(language !== 'en' && { lang: language }),
    ...(theme !== 'dark' && { theme }),
    ...colours,
    ...(parent && { parent }),
  });
  const source = escapeMarkup(siteUrl(`embed/?${query.toString()}#own=${packed}`));
  const link = escapeMarkup(linkOf(shareable));
  const name = title || listing.texts.title;
  return `<iframe src="${source}" title="${escapeMarkup(name)}" width="100%" height="600" style="border: 0"></iframe>
<p><a href="${link}">${escapeMarkup(playgroundText.ownPage({ game: name }))}</a></p>`;
}
