// A minifier leaves the names of methods and fields alone, since it cannot know who else uses them. This works that out.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor, type ESTree, type Plugin, type TerserOptions } from 'vite';
import { mostUsedFirst } from './minify.js';

/** No host ever holds an object of a class in these files. */
const INNER = /elements[\\/]src[\\/](?!storage|.*element\.ts$)/;
/** Lit calls these on a controller. */
const CALLED_BY_LIT = /^host[A-Z]/;
const LETTERS = 'etnriaoscludfpmhgvybxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ';

export interface Source {
  readonly file: string;
  readonly code: string;
}

/** The members of inner classes, less any whose name is also a string, an export, a key of an object, or a member of another class. */
export function innerMembers(sources: readonly Source[]): string[] {
  const inner = new Set<string>();
  const shared = new Set<unknown>();
  for (const { file, code } of sources) {
    const add = (names: Set<unknown>, key: ESTree.PropertyKey): unknown =>
      key.type === 'Identifier' && names.add(key.name);
    const addMember = ({ key }: { key: ESTree.PropertyKey }): unknown =>
      add(INNER.test(file) ? inner : shared, key);
    new Visitor({
      MethodDefinition: addMember,
      PropertyDefinition: addMember,
      ExportNamedDeclaration({ declaration }) {
        // What is imported lazily is read as a member of its module.
        const named = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
        for (const each of named)
          if (each && 'id' in each && each.id?.type === 'Identifier') shared.add(each.id.name);
      },
      Literal: ({ value }) => shared.add(value),
      ObjectExpression({ properties }) {
        for (const property of properties) if (property.type === 'Property') add(shared, property.key);
      },
    }).visit(parseSync(file, code).program);
  }
  return [...inner].filter((name) => !shared.has(name) && !CALLED_BY_LIT.test(name)).sort();
}

/** Has Terser shorten those names alike in every chunk. It leaves out by itself any that a browser has too. */
export function shortMembers(packages: string): TerserOptions {
  const sources = readdirSync(packages).flatMap((name) => {
    const folder = join(packages, name, 'src');
    const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
    return files.filter((file) => file.endsWith('.ts')).map((file) => join(folder, file));
  });
  const read = sources.map((file) => ({ file, code: readFileSync(file, 'utf8') }));
  const names = mostUsedFirst(innerMembers(read), read.map(({ code }) => code).join(), '.');
  const shortName = (place: number): string =>
    LETTERS.charAt(place % LETTERS.length) +
    (place < LETTERS.length ? '' : String(Math.floor(place / LETTERS.length)));
  const props = Object.fromEntries(names.map((name, place) => [`$${name}`, shortName(place)]));
  return {
    mangle: { properties: { regex: new RegExp(`^(${names.join('|')})$`) } },
    nameCache: { props: { props } },
  };
}

/** The source without the bare declarations of inner classes' fields, which say nothing that their first use does not. */
function withoutBareFields({ file, code }: Source): string {
  const starts: number[] = [];
  new Visitor({
    PropertyDefinition({ key, value, declare, type, start }) {
      if (key.type === 'Identifier' && !value && !declare && type === 'PropertyDefinition')
        starts.push(start);
    },
  }).visit(parseSync(file, code).program);
  return starts.reduceRight(
    (result, start) => `${result.slice(0, start)}declare ${result.slice(start)}`,
    code,
  );
}

export function noBareFields(): Plugin {
  return {
    name: 'no-bare-fields',
    enforce: 'pre',
    transform: {
      filter: { id: INNER },
      handler: (code, file) => ({ code: withoutBareFields({ file, code }), map: null }),
    },
  };
}
