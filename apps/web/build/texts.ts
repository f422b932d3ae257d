// Writes the catalogue's texts into the pages, and makes a script of each translation.
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { fill } from '../src/texts/fill.js';
import { text } from '../src/texts/index.js';

const FOLDER = normalizePath(fileURLToPath(new URL('../src/texts', import.meta.url)));
const TRANSLATION = /^\/texts\/(\w+)\.js$/;

function escape(plain: string): string {
  return plain.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

function english(template: string): string {
  return escape(fill(template, text));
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

/** Fills in each `{{name}}` in English, and marks its place for `install`: a tag by an attribute, and text by comments. */
export function withTexts(page: string): string {
  return page
    .replace(/{{\s*([\w.:]+)\s*}}/g, '{{$1}}')
    .replace(/<title>(.*)<\/title>|<\w[^>]*>|{{[\w.:]+}}/g, (found, title?: string) => {
      if (title) return `<title${mark({ text: title })}>${english(title)}</title>`;
      return found.startsWith('<') ? withAttributes(found) : `<!--${found}-->${english(found)}<!---->`;
    });
}

/** Answers for `/texts/de.js` and the like, which public/first.js asks for. */
export function translations(): Plugin {
  return {
    name: 'translations',
    resolveId: (id) => (TRANSLATION.test(id) ? `\0${id}` : null),
    load(id) {
      const [, language] = TRANSLATION.exec(id.replace('\0', '')) ?? [];
      if (!language) return null;
      return `import { install } from '${FOLDER}/install.ts';
        import { texts } from '${FOLDER}/${language}/index.ts';
        install('${language}', texts);`;
    },
  };
}
