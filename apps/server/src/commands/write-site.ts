import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../domain/settings.js';

function addressOf(flag: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new UsageError(`--${flag} must be an address such as https://example.org/.`);
  return new URL(text).href.replace(/\/?$/, '/');
}

/** Copies the static site. An earlier copy is written over, and its old files stay for tabs that are still open. */
export function writeSite(
  siteRoot: string,
  folder: string,
  flags: { scoreboard?: string | undefined; url?: string | undefined },
): string {
  const [scoreboard, url] = [addressOf('scoreboard', flags.scoreboard), addressOf('url', flags.url)];
  if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, 'scoreboard.json'))) {
    throw new Error(
      `${folder} holds other files. Choose an empty folder, or one that holds an earlier copy of the site.`,
    );
  }
  cpSync(siteRoot, folder, { recursive: true });
  writeFileSync(join(folder, 'scoreboard.json'), `${JSON.stringify({ url: scoreboard ?? null })}\n`);

  // Link previews want a whole address for their picture.
  const pages = url
    ? readdirSync(siteRoot, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.html'))
    : [];
  for (const page of pages.map((name) => join(folder, name))) {
    writeFileSync(
      page,
      readFileSync(page, 'utf8').replace(/"[./]*preview\.png"/, () => `"${url ?? ''}preview.png"`),
    );
  }
  return `The site is in ${folder}.`;
}
