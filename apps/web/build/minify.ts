import { transform } from 'lightningcss';
import { parseSync, Visitor, type Plugin } from 'vite';

/** The source with the CSS of each of Lit's `css` templates minified. One with a value in it is left as it is. */
export function minifyCssTemplates(code: string, filename: string): string {
  const templates: { start: number; end: number; css: string }[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi: { start, end, quasis } }) {
      const css = quasis.length === 1 && quasis[0]?.value.cooked;
      if (tag.type === 'Identifier' && tag.name === 'css' && css) templates.push({ start, end, css });
    },
  }).visit(parseSync(filename, code).program);

  let result = code;
  // From the last, so that the places of the earlier ones stay true.
  for (const { start, end, css } of templates.reverse()) {
    const minified = transform({ filename, code: Buffer.from(css), minify: true }).code.toString();
    const escaped = minified.replace(/[\\`$]/g, '\\$&');
    result = `${result.slice(0, start)}\`${escaped}\`${result.slice(end)}`;
  }
  return result;
}

/** The source with each line break in Lit's `html` and `svg` templates, and the indentation after it, made one space. */
export function minifyMarkupTemplates(code: string, filename: string): string {
  const pieces: { start: number; end: number }[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === 'Identifier' && ['html', 'svg'].includes(tag.name)) pieces.push(...quasi.quasis);
    },
  }).visit(parseSync(filename, code).program);

  let result = code;
  for (const { start, end } of pieces.sort((a, b) => b.start - a.start))
    result = result.slice(0, start) + result.slice(start, end).replace(/\n\s*/g, ' ') + result.slice(end);
  return result;
}

/** A script's minifier must leave templates alone, so the styles and markup in them need one of their own. */
export function minifyTemplates(): Plugin {
  return {
    name: 'minify-templates',
    apply: 'build',
    transform: {
      filter: { id: /\.ts$/, code: /(css|html|svg)`/ },
      handler: (code, id) => ({ code: minifyMarkupTemplates(minifyCssTemplates(code, id), id), map: null }),
    },
  };
}

/** Vite wraps each lazy import in code that preloads its styles. An embedded game has none to preload. */
export function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    transform: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => 'export const __vitePreload = (load) => load();',
    },
  };
}
