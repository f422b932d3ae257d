// An ESLint rule. It finds each use of something that TypeScript's own libraries declare, and looks it up in MDN's data.
import { lacking, MDN } from './versions.js';

const GLOBALS = [MDN.api, MDN.api.Window, MDN.javascript.builtins];

/** The names of a type and of all that it extends, since MDN lists a member once, where it is first declared. */
function lineOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name.replace(/^Readonly|Constructor$/g, ''), ...bases.flatMap(lineOf)];
}

function create(context) {
  const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
  const checker = program.getTypeChecker();

  function isBuiltIn(node) {
    const declarations = getSymbolAtLocation(node)?.declarations ?? [];
    return declarations.some((declaration) =>
      program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );
  }

  function check(node, features) {
    const browsers = lacking(features.find(Boolean));
    if (browsers.length > 0 && isBuiltIn(node))
      context.report({ node, message: `${node.name} is missing from ${browsers.join(', ')}.` });
  }

  function checkMember(node, ownerNode) {
    const type = checker.getApparentType(getTypeAtLocation(ownerNode).getNonNullableType());
    const owners = lineOf(type).map((name) => MDN.api[name] ?? MDN.javascript.builtins[name]);
    const asStatic = MDN.api[ownerNode.name]?.[`${node.name}_static`];
    const asGlobal = owners.includes(MDN.api.Window) && MDN.api[node.name];
    check(node, [asStatic, ...owners.map((owner) => owner?.[node.name]), asGlobal]);
  }

  return {
    'MemberExpression[computed=false] > Identifier.property': (node) => checkMember(node, node.parent.object),
    ':matches(CallExpression, NewExpression, MemberExpression) > Identifier:not(.property)': (node) =>
      check(
        node,
        GLOBALS.map((place) => place[node.name]),
      ),
  };
}

export const floorRule = { meta: { type: 'problem' }, create };
