import { siteUrl } from '../address.js';

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[mark] ?? '&quot;');
}

/** An option as an attribute spells it. */
function spell(value: unknown): string {
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'string') return value;
  if (!Array.isArray(value)) return JSON.stringify(value);
  const words = (value as (string | { word: string; clue?: string })[]).map((item) =>
    typeof item === 'string' || item.clue ? item : item.word,
  );
  const arePlain = words.every((word): word is string => typeof word === 'string' && !/[,[]/.test(word));
  return arePlain ? words.join(', ') : JSON.stringify(words);
}

export function scriptSnippet(game: string, options: object): string {
  const attributes = Object.entries(options).map(([name, value]) => ` ${name}="${escape(spell(value))}"`);
  return `<script type="module" src="${siteUrl(`embed/${game}.js`)}"></script>\n<${game}-game${attributes.join('')}></${game}-game>`;
}

/** Its size is in plain attributes too, for editors that strip styles. */
export function iframeSnippet(game: string, title: string, packed: string, parent: string): string {
  const query = new URLSearchParams({ game, ...(parent && { parent }) });
  const source = siteUrl(`embed/?${query.toString()}#own=${packed}`);
  return `<iframe src="${escape(source)}" title="${escape(title)}" width="100%" height="600" style="border: 0"></iframe>`;
}
