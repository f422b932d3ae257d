import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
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
    // The minifier leaves a space after each comma in a custom property.
    const escaped = minified
      .replace(/("[^"]*")|, /g, (_, quoted?: string) => quoted ?? ',')
      .replace(/[\\`$]/g, '\\$&');
    result = `${result.slice(0, start)}\`${escaped}\`${result.slice(end)}`;
  }
  return result;
}

/** The source with the text of some of its templates changed. The values in them are left as they are. */
function changeTemplates(
  code: string,
  filename: string,
  change: (text: string, tag: string | undefined) => string,
): string {
  const tags = new Map<object, string>();
  const pieces: { start: number; end: number; tag: string | undefined }[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === 'Identifier') tags.set(quasi, tag.name);
    },
    TemplateLiteral(template) {
      pieces.push(...template.quasis.map(({ start, end }) => ({ start, end, tag: tags.get(template) })));
    },
  }).visit(parseSync(filename, code).program);

  let result = code;
  for (const { start, end, tag } of pieces.sort((a, b) => b.start - a.start))
    result = result.slice(0, start) + change(result.slice(start, end), tag) + result.slice(end);
  return result;
}

/**
 * The source with each line break in Lit's `html` and `svg` templates, and the indentation after it, made one space.
 * Between the shapes of a drawing, before the end of a tag and before a block, even that means nothing. Nor do the quotes
 * around a one-word attribute.
 */
export function minifyMarkupTemplates(code: string, filename: string): string {
  return changeTemplates(code, filename, (text, tag) => {
    if (tag !== 'html' && tag !== 'svg') return text;
    const markup = text
      .replace(/\n\s*>/g, '>')
      .replace(/\n\s*/g, ' ')
      .replaceAll('" />', '"/>')
      .replace(/( [a-z-]+=)"([\w.-]+)"(?=[ >])/g, '$1$2')
      .replace(/ (?=<\/?(div|ul|dialog|fieldset|h3|p)\b)/g, '');
    return tag === 'svg' ? markup.replaceAll('> ', '>').replaceAll(' <', '<') : markup;
  });
}

/** The most used get the shortest replacements. `before` is what stands before each use. */
export function mostUsedFirst(names: readonly string[], code: string, before = ''): string[] {
  const uses = new Map(names.map((name) => [name, code.split(before + name).length]));
  return names.toSorted((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
}

/** A custom property of the games' own. Those that begin with `--game-` are the host's to set. */
const OWN_PROPERTY = /(?<![\w!-])--(?!game-)[a-z][a-z\d-]*/g;

/** The source with each of `names` that is in a template replaced by its place in that list, in base 36. */
export function numberProperties(code: string, filename: string, names: readonly string[]): string {
  return changeTemplates(code, filename, (text) =>
    text.replace(OWN_PROPERTY, (name) =>
      names.includes(name) ? `--${names.indexOf(name).toString(36)}` : name,
    ),
  );
}

/** Shortens the custom properties that are named in a folder. The site cannot use this, since its styles read some. */
export function shortProperties(folder: string): Plugin {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const sources = files.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
  const names = mostUsedFirst([...new Set(sources.join().match(OWN_PROPERTY))], sources.join());
  return {
    name: 'short-properties',
    transform: {
      filter: { id: /\.ts$/, code: /--/ },
      handler: (code, id) => ({ code: numberProperties(code, id, names), map: null }),
    },
  };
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
    configResolved({ plugins }) {
      // Vite has no setting for this, short of building a library, which would put the fonts into the script.
      const all = plugins as Plugin[];
      const others = all.filter(({ name }) => !name.includes('import-analysis'));
      if (others.length === all.length)
        throw new Error('Vite no longer has the plugin that wraps lazy imports.');
      all.splice(0, all.length, ...others);
    },
  };
}
