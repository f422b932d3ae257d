// Writes the site's texts into its pages, in English.
import { readdirSync } from 'node:fs';
import { fillTemplate } from '../src/i18n/static-texts.js';

// A folder's texts are known once its messages have been imported.
const SOURCE = new URL('../src/', import.meta.url);
for (const file of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }))
  if (/messages[\\/]index\.ts$/.test(file)) await import(new URL(file, SOURCE).href);

function escape(plain: string): string {
  return plain.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

function english(template: string): string {
  return escape(fillTemplate(template));
}

function mark(templates: Readonly<Record<string, string>>): string {
  return ` data-texts="${escape(JSON.stringify(templates))}"`;
}

function withAttributes(tag: string): string {
  const templates: Record<string, string> = {};
  const filled = tag.replace(/([\w-]+)="([^"]*{{[^"]*)"/g, (_, name: string, template: string) => {
    templates[name] = template;
    return `${name}="${english(template)}"`;
  });
  return filled === tag ? tag : filled.replace(/^<\w+/, (start) => start + mark(templates));
}

/** Fills in each `{{name}}` in English, and marks its place for `translateStaticTexts`: a tag by an attribute, and text by comments. */
export function withTexts(page: string): string {
  return page
    .replace(/{{\s*([\w.:]+)\s*}}/g, '{{$1}}')
    .replace(/<title>(.*)<\/title>|<\w[^>]*>|{{[\w.:]+}}/g, (found, title?: string) => {
      if (title) return `<title${mark({ text: title })}>${english(title)}</title>`;
      return found.startsWith('<') ? withAttributes(found) : `<!--${found}-->${english(found)}<!---->`;
    });
}
