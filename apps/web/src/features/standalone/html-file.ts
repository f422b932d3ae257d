// A game as one page that asks the network for nothing.
import { AppError } from '../../lib/errors.js';
import { escapeMarkup } from '../../lib/escape-markup.js';
import { siteUrl } from '../../lib/site-url.js';
import type { ShareableGame } from '../word-lists/shareable-game.js';
import { CONTENTS_ID, type Contents, type Program } from './contents.js';
import { filesText } from './messages/index.js';

const STYLES = `
html { color-scheme: light dark; font-family: system-ui, sans-serif }
html, body, main { height: 100%; margin: 0 }
main { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) }
main ::part(frame) { border-radius: 0 }
h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%) }
p { margin: 0; padding: 0.3em 0.6em; font-size: 0.875rem; text-align: center }`;

async function fetchPart<Part>(name: string): Promise<Part> {
  try {
    const response = await fetch(siteUrl(`standalone/${name}.json`));
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    return (await response.json()) as Part;
  } catch (cause) {
    throw new AppError(filesText.notLoaded, { canRetry: true, cause });
  }
}

export async function htmlFileOf(
  { listing, title, edition, options, wordsLanguage }: ShareableGame,
  look: Contents['look'],
  scorm?: Contents['scorm'],
): Promise<string> {
  const [program, ...packs] = await Promise.all([
    fetchPart<Program>(listing.id),
    ...listing.packsFor(options, wordsLanguage).map(fetchPart<Contents['words']>),
  ]);
  const words = Object.fromEntries(packs.flatMap((pack) => Object.entries(pack)));
  const contents: Contents = { edition, options, look, scorm, words };
  // With no "<" in it, no word or clue can end the element that holds it.
  const json = JSON.stringify(contents).replaceAll('<', '\\u003c');
  const name = escapeMarkup(title || listing.texts.title);
  return `<!doctype html>
<html lang="${escapeMarkup(look.language ?? document.documentElement.lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
</head>
<body>
<header><h1>${name}</h1></header>
<main><p>${escapeMarkup(filesText.notRunning)}</p></main>
<script type="application/json" id="${CONTENTS_ID}">${json}</script>
<script type="module">${program.script}</script>
<template id="notices">${escapeMarkup(program.notices)}</template>
</body>
</html>
`;
}
