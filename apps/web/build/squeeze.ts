import { parseSync, Visitor, type Plugin } from 'vite';

function squeezeCss(css: string): string {
  return css
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,>]) ?|(:) /g, '$1$2')
    .replaceAll(';}', '}')
    .replace(/\b0\./g, '.');
}

/** Takes the layout and comments out of Lit's templates, which minifiers must leave alone. */
export function squeezeTemplates(): Plugin {
  return {
    name: 'squeeze-templates',
    apply: 'build',
    transform: {
      filter: { id: /\.ts$/, code: /(css|html|svg)`/ },
      handler(code, id) {
        const edits: [start: number, raw: string, squeezed: string][] = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi }) {
            if (tag.type !== 'Identifier' || !['css', 'html', 'svg'].includes(tag.name)) return;
            for (const {
              start,
              value: { raw },
            } of quasi.quasis) {
              edits.push([
                code.indexOf(raw, start),
                raw,
                tag.name === 'css' ? squeezeCss(raw) : raw.replace(/\s+/g, ' '),
              ]);
            }
          },
        }).visit(parseSync(id, code).program);
        const lastFirst = edits.sort((a, b) => b[0] - a[0]);
        const squeezed = lastFirst.reduce(
          (text, [start, raw, short]) => text.slice(0, start) + short + text.slice(start + raw.length),
          code,
        );
        return { code: squeezed, map: null };
      },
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
