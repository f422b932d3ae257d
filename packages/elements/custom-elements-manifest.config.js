// The analyzer reads each element's documentation, and gives it what `GameElement` declares.
// It cannot see attributes that are made from a table, so those are read from the built classes.
import { readdirSync } from 'node:fs';

const isPublic = ({ name, privacy, static: isStatic }) => !name.startsWith('#') && !privacy && !isStatic;

const GAMES = readdirSync(new URL('src/games', import.meta.url));
const built = Object.assign(
  {},
  ...(await Promise.all(GAMES.map((game) => import(`./dist/games/${game}/index.js`)))),
);

function attributesOf(element) {
  const { elementProperties } = built[element.name];
  return element.members.flatMap(({ name: fieldName, type, description }) => {
    const declared = elementProperties.get(fieldName);
    if (!declared || declared.attribute === false) return [];
    const name = typeof declared.attribute === 'string' ? declared.attribute : fieldName;
    return { name, fieldName, type, description };
  });
}

/** The package's entry for an element, in place of the source file that declares it. */
function entryOf(element) {
  built[element.name].finalize();
  const path = `dist/games/${element.tagName.replace('-game', '')}/index.js`;
  const members = element.members.filter(isPublic);
  const declaration = { name: element.name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [{ ...element, members, attributes: attributesOf(element) }],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ],
  };
}

export default {
  globs: ['src/games/*/element.ts', 'src/host/game-element.ts'],
  outdir: 'dist',
  packagejson: false,
  plugins: [
    {
      name: 'package-entries',
      packageLinkPhase({ customElementsManifest: manifest }) {
        const declarations = manifest.modules.flatMap((module) => module.declarations);
        const entries = declarations.filter(({ tagName }) => tagName).map(entryOf);
        // The analyzer finds files in no fixed order.
        manifest.modules = entries.sort((one, other) => one.path.localeCompare(other.path));
      },
    },
  ],
};
