import type { Plugin } from 'vite';
import { wordLanguages } from '../src/games/editions.js';
import { GAMES } from '../src/games/index.js';
import type { GameInfo } from '../src/games/contract/info.js';
import { LANGUAGES } from '../src/i18n/languages.js';
import { withTexts } from './texts.js';

const TOAST_ROW = '<div class="toast-row"></div>';
const THEME_ICON =
  '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="8"/><path fill="currentColor" d="M12 4a8 8 0 0 1 0 16z"/></svg>';

const GLOBE_ICON =
  '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="8.5"/><path d="M3.5 12h17M12 3.5c-4.5 5-4.5 12 0 17 4.5-5 4.5-12 0-17"/></svg>';

function firstScript(root: string, attributes = ''): string {
  const languages = Object.keys(LANGUAGES).join(' ');
  return `<script src="${root}first.js" data-languages="${languages}"${attributes} vite-ignore></script>`;
}

function head(page: string, root: string): string {
  const title = /<title>(.*)<\/title>/.exec(page)?.[1] ?? '';
  const description = /name="description"\s+content="([^"]*)"/.exec(page)?.[1] ?? '';
  return `<meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="site-root" content="${root}">
    <meta name="theme-color" content="#0b0926" data-theme="dark" media="(prefers-color-scheme: dark)">
    <meta name="theme-color" content="#f6f4ff" data-theme="light" media="(prefers-color-scheme: light)">
    <meta property="og:type" content="website">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${root}preview.png">
    <meta name="twitter:card" content="summary_large_image">
    <link rel="icon" href="/icon.svg" type="image/svg+xml">
    <link rel="apple-touch-icon" href="/icon-192.png">
    <link rel="manifest" href="/manifest.webmanifest">
    ${firstScript(root)}
    <link rel="stylesheet" href="/src/pages/site.css">`;
}

function card({ id }: GameInfo): string {
  return `<article class="card">
    <img src="/src/games/${id}/art.svg" alt="" width="360" height="200">
    <h2>{{${id}.title}}</h2>
    <p>{{${id}.tagline}}</p>
    <div class="row">
      <a class="button play" href="${id}/" aria-label="{{nav.playGame:${id}.title}}">{{nav.play}}</a>
      <a class="button" href="${id}/#daily" aria-label="{{home.dailyOf:${id}.title}}">{{home.daily}}</a>
    </div>
    <p data-today="${id}"></p>
  </article>`;
}

function languageOptions(codes: readonly string[]): string {
  return Object.entries(LANGUAGES)
    .filter(([code]) => codes.includes(code))
    .map(([code, name]) => `<option value="${code}" lang="${code}">${name}</option>`)
    .join('');
}

function siteBar(root: string): string {
  return `<header class="site-bar">
    <a class="home" href="${root}"><img src="/icon.svg" alt="" width="36" height="36"><span>{{nav.name}}</span></a>
    <a href="${root}progress/">{{nav.progress}}</a>
    <span class="tool language-switch">${GLOBE_ICON}<select aria-label="{{nav.language}}" title="{{nav.language}}">${languageOptions(Object.keys(LANGUAGES))}</select></span>
    <button type="button" class="tool theme-switch" aria-label="{{pages.darkTheme}}" title="{{pages.darkTheme}}">${THEME_ICON}</button>
  </header>${TOAST_ROW}`;
}

function rootFrom(path: string): string {
  return '../'.repeat(path.split('/').length - 2) || './';
}

/** Fills in the parts that pages share, where they have a comment such as `<!-- head -->`, and their texts. */
export function sharedParts(): Plugin {
  return {
    name: 'shared-parts',
    transformIndexHtml: {
      order: 'pre',
      handler(page, { path }) {
        const root = rootFrom(path);
        const parts: Record<string, string> = {
          head: head(page, root),
          'hosted head': firstScript(root, ' data-hosted'),
          'word languages': languageOptions(wordLanguages()),
          cards: GAMES.map(card).join('\n'),
          'site bar': siteBar(root),
          'toast row': TOAST_ROW,
        };
        return withTexts(
          page.replace(/<!-- ([a-z ]+) -->/g, (comment, name: string) => parts[name] ?? comment),
        );
      },
    },
  };
}

/** Asks for the fonts with the page, so that they are there for its first paint. */
export function preloadFonts(): Plugin {
  return {
    name: 'preload-fonts',
    transformIndexHtml(page, { bundle = {}, path }) {
      const isUsed = (file: string): boolean =>
        page.includes('data-game') || (page.includes('site-bar') && !file.includes('orbitron'));
      return Object.keys(bundle)
        .filter((file) => file.endsWith('.woff2') && isUsed(file))
        .map((file) => ({
          tag: 'link',
          injectTo: 'head',
          attrs: {
            rel: 'preload',
            as: 'font',
            type: 'font/woff2',
            crossorigin: true,
            href: rootFrom(path) + file,
          },
        }));
    },
  };
}

/** Puts `floor.js` before a page's own scripts, which is the order in which they run. */
export function checkFloor(): Plugin {
  return {
    name: 'check-floor',
    apply: 'build',
    transformIndexHtml: (page, { path }) =>
      page.replace('</title>', `</title>\n    <script defer src="${rootFrom(path)}floor.js"></script>`),
  };
}
