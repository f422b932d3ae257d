import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import typescript from 'typescript';
import { expect, test } from 'vitest';
import { LAYERS } from '../layers.js';

/** Each source file, with the files that it imports: values, types and lazy imports alike. */
function readImports() {
  const sources = ['packages', 'apps']
    .flatMap((group) => readdirSync(group).map((name) => join(group, name, 'src')))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts') && !/[\\/]test[\\/]/.test(file));
  const importsOf = (file) =>
    typescript
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')))
      .filter(existsSync);
  return new Map(sources.map((file) => [file, importsOf(file)]));
}

function findCycles(imports) {
  const cycles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) {
      for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
      done.add(file);
    }
  }
  for (const file of imports.keys()) visit(file, []);
  return cycles;
}

test('a cycle is found', () => {
  expect(findCycles(new Map(Object.entries({ a: ['b'], b: ['c'], c: ['b'] })))).toEqual(['b → c → b']);
});

test('no source file imports itself by way of others, even for types', () => {
  const imports = readImports();
  expect([...imports.values()].flat().length).toBeGreaterThan(500);
  expect(findCycles(imports)).toEqual([]);
});

test('no folder imports itself by way of others', () => {
  const folders = new Map();
  for (const [file, imported] of readImports()) {
    const others = imported.map(dirname).filter((folder) => folder !== dirname(file));
    folders.set(dirname(file), [...new Set([...(folders.get(dirname(file)) ?? []), ...others])]);
  }
  expect(findCycles(folders)).toEqual([]);
});

test('no folder holds over 25 source files', () => {
  const folders = [...readImports().keys()].map(dirname);
  const isCrowded = (folder) => folders.filter((each) => each === folder).length > 25;
  expect([...new Set(folders)].filter(isCrowded)).toEqual([]);
});

test('every source file is in a layer, where the linter holds its imports', () => {
  const layers = Object.entries(LAYERS).flatMap(([source, folders]) =>
    folders.map((folder) => join(source, folder, '/')),
  );
  const files = [...readImports().keys()].filter((file) =>
    Object.keys(LAYERS).some((source) => file.startsWith(join(source))),
  );
  expect(files.filter((file) => !layers.some((layer) => file.startsWith(layer)))).toEqual([
    join('apps/server/src/cli.ts'),
  ]);
});
