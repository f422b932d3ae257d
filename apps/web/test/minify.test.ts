import { expect, test } from 'vitest';
import { innerMembers } from '../build/members.js';
import { minifyCssTemplates, minifyMarkupTemplates, numberProperties } from '../build/minify.js';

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
  expect(minifyMarkupTemplates(source, 'a.ts')).toBe('html`<p é> ${f(\n  svg`<g />`, `a\n  b`)}</p>`');
});

test('a drawing loses the space between its shapes, and text keeps its own', () => {
  const source = '[svg`<g>\n  <path d="M0 0" />\n</g>`, html`<b\n  >a</b\n>\n<i>b</i>`]';
  expect(minifyMarkupTemplates(source, 'a.ts')).toBe(
    '[svg`<g><path d="M0 0"/></g>`, html`<b>a</b> <i>b</i>`]',
  );
});

test("the games' own custom properties are numbered in every template, and the host's and the code are left", () => {
  const source = '[css`a { --ink: var(--game-text); gap: var(--gap) }`, `--gap:${--gap}`]';
  expect(numberProperties(source, 'a.ts', ['--gap', '--ink'])).toBe(
    '[css`a { --1: var(--game-text); gap: var(--0) }`, `--0:${--gap}`]',
  );
});

test('only names that nothing outside an inner class could use are shortened', () => {
  const file = 'packages/elements/src/shell/a.ts';
  const sources = [
    {
      file,
      code: 'class A { inner = 1; stored = 2; named() {} shown() {} hostUpdate() {} go() {} lazy = 3; }',
    },
    { file, code: "save({ stored: 1 }); text('named'); export const lazy = 1;" },
    { file: 'packages/elements/src/shell/game-element.ts', code: 'class B { shown() {} }' },
  ];
  expect(innerMembers(sources)).toEqual(['go', 'inner']);
});
