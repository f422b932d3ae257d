import { expect, test } from 'vitest';
import { minifyCssTemplates } from '../build/minify.js';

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
