import { expect, test } from 'vitest';
import { minifyCssTemplates, minifyMarkupTemplates } from '../build/minify.js';

/** The text of the one `css` template in some source, after minifying. */
const minified = (source) =>
  new Function('css', `return ${minifyCssTemplates(source, 'styles.ts')}`)(([text]) => text);

test('styles lose their layout and comments, and keep what is in quotes', () => {
  expect(minified("css`\n  /* é */\n  a::after {\n    content: ', ';\n  }\n`")).toBe('a:after{content:", "}');
});

test('what a template has to escape is escaped again', () => {
  expect(minified('css`a { content: "\\`\\${\\\\\\\\" }`')).toBe('a{content:"`${\\\\"}');
});

test('other templates are left alone', () => {
  const source = 'const é = [html`<p>  a  </p>`, css`a { color: ${red} }`];';
  expect(minifyCssTemplates(source, 'styles.ts')).toBe(source);
});

test('markup loses its indentation, in nested templates too, and code and other templates keep theirs', () => {
  const source = 'html`<p é>\n  ${f(\n  svg`<g\n  />`, `a\n  b`)}\n</p>`';
  expect(minifyMarkupTemplates(source, 'a.ts')).toBe('html`<p é> ${f(\n  svg`<g />`, `a\n  b`)} </p>`');
});
