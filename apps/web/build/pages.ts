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
    <meta name="theme-color" content="#0f0c29" data-theme="dark" media="(prefers-color-scheme: dark)">
    <meta name="theme-color" content="#f5f3fb" data-theme="light" media="(prefers-color-scheme: light)">
    <meta property="og:type" content="website">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${root}preview.png">
    <meta name="twitter:card" content="summary_large_image">
    <link rel="icon" href="/icon.svg" type="image/svg+xml">
    <link rel="apple-touch-icon" href="/icon-192.png">
    <link rel="manifest" href="/manifest.webmanifest">
    ${firstScript(root)}
    <link rel="stylesheet" href="/src/ui/styles/design.css">
    <link rel="stylesheet" href="/src/pages/site.css">`;
}

function card({ id }: GameInfo): string {
  return `<article class="card game-card">
        <img src="/src/games/${id}/art.svg" alt="" width="360" height="200">
        <h2 class="display">{{${id}.title}}</h2>
        <div data-today="${id}"><p>{{${id}.tagline}}</p></div>
        <div class="row">
          <a class="button slim play" href="${id}/#daily">{{home.daily}}</a>
          <a class="button quiet" href="${id}/" aria-label="{{home.freePlayOf:${id}.title}}">{{gamePage.freePlay}}</a>
        </div>
      </article>`;
}

function languageOptions(codes: readonly string[]): string {
  return Object.entries(LANGUAGES)
    .filter(([code]) => codes.includes(code))
    .map(([code, name]) => `<option value="${code}" lang="${code}">${name}</option>`)
    .join('');
}

/** The scoreboard's link comes last, so that nothing moves when the page learns whether there is one. */
const PLACES = {
  '': 'nav.play',
  'progress/': 'nav.progress',
  'make/': 'nav.create',
  'scoreboard/': 'board.title',
};

function siteBar(root: string, page: string): string {
  const links = Object.entries(PLACES).map(([place, name]) => {
    const current = page === `/${place}index.html` ? ' aria-current="page"' : '';
    return `<a href="${root}${place}"${current}${place === 'scoreboard/' ? ' class="to-scoreboard absent"' : ''}>{{${name}}}</a>`;
  });
  return `<header class="site-bar">
      <a class="home display" href="${root}"><img src="/icon.svg" alt="" width="32" height="32">{{nav.name}}</a>
      <nav>${links.join('')}</nav>
      <span class="tool language-switch">${GLOBE_ICON}<select aria-label="{{nav.language}}" title="{{nav.language}}">${languageOptions(Object.keys(LANGUAGES))}</select></span>
    <button type="button" class="tool theme-switch" aria-label="{{pages.darkTheme}}" title="{{pages.darkTheme}}">${THEME_ICON}</button>
  </header>${TOAST_ROW}`;
}

function footer(root: string): string {
  return `<footer>
      <p class="soft">{{pages.home.promise}}<br><a href="${root}make/#website">{{pages.home.playground}}</a> · <a href="${root}privacy/">{{nav.privacy}}</a> · <a href="${root}credits/">{{pages.credits.title}}</a></p>
      <label class="words-menu">{{words.label}}<select>${languageOptions(wordLanguages())}</select></label>
    </footer>`;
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
          footer: footer(root),
          cards: GAMES.map(card).join('\n'),
          'site bar': siteBar(root, path),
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
      // A game's page names its own faces.
      const isUsed = (file: string): boolean => page.includes('site-root') && /nunito|bungee/.test(file);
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
