// Looks up each property, value, function, unit, selector and at-rule of a style sheet in MDN's data.
import { parse, walk } from '@eslint/css-tree';
import { lacking, MDN } from './versions.js';

const { css } = MDN;
const FUNCTIONS = [
  css.types,
  css.types.color,
  css.types.gradient,
  css.types.image,
  css.types['easing-function'],
];

function featureOf(node, declaration) {
  switch (node.type) {
    case 'Declaration':
      return [node.property, css.properties[node.property]];
    case 'Identifier':
      if (node.name === 'from') return ['a relative colour', css.types.color.lch.relative_syntax];
      return [`${declaration?.property}: ${node.name}`, css.properties[declaration?.property]?.[node.name]];
    case 'Function':
      return [`${node.name}()`, FUNCTIONS.find((group) => group[node.name])?.[node.name]];
    case 'Dimension':
      return [node.unit, css.types.length[node.unit]];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, css.selectors[node.name]];
    case 'NestingSelector':
      return ['nesting', css.selectors.nesting];
    case 'Atrule':
      return [`@${node.name}`, css['at-rules'][node.name]];
    case 'Feature':
      return [node.name, css['at-rules'].media[node.name]];
    default:
      return [];
  }
}

/** What a style sheet uses that a browser of the floor lacks. Whatever is under `@supports` has a fallback. */
export function beyondFloor(styles) {
  const found = new Map();
  walk(parse(styles, { parseCustomProperty: true }), function visit(node) {
    if (node.type === 'Atrule' && node.name === 'supports') return this.skip;
    const isNested = node.type === 'Rule' && this.rule;
    const [name, feature] = featureOf(isNested ? { type: 'NestingSelector' } : node, this.declaration);
    const browsers = lacking(feature);
    if (browsers.length > 0) found.set(name, browsers);
  });
  return found;
}
