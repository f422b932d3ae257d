// The analyzer reads what each class declares. What all three share is documented once, in shell/, and added here.
import { readFileSync } from 'node:fs';

const source = (name) => readFileSync(new URL(`src/shell/${name}.ts`, import.meta.url), 'utf8');
const documented = (name, pattern) => Array.from(source(name).matchAll(pattern), ({ groups }) => groups);

const SHARED = documented('attributes', /\/\*\* (?<description>.*) \*\/\s+(?<name>\w+): (?<type>.*);/g);
const EVENTS = documented('events', /\/\*\* (?<description>.*) \*\/\s+'(?<name>game-\w+)': (?<type>.*);/g);
const PARTS = ['frame', 'bar', 'title', 'stage', 'button', 'window', 'notice'];
const CSS_PROPERTIES = ['--game-background', '--game-text', '--game-accent', '--game-font', '--game-radius'];

function complete(element) {
  element.members = element.members.filter(
    ({ name, privacy, static: isStatic }) => !name.startsWith('#') && privacy !== 'protected' && !isStatic,
  );
  for (const { name, description, type } of SHARED) {
    const member = Object.assign(
      element.members.find((each) => each.name === name),
      { description },
    );
    if (name !== 'messages') member.type = { text: type };
  }
  element.attributes = element.members
    .filter(({ kind, readonly, name }) => kind === 'field' && !readonly && name !== 'nextSeed')
    .map(({ name, type, description }) => ({
      name: name.replace(/[A-Z]/, '-$&').toLowerCase(),
      fieldName: name,
      type,
      description,
    }));
  element.events = EVENTS.map(({ name, description, type }) => ({ name, description, type: { text: type } }));
  element.cssParts = [...PARTS.map((name) => ({ name })), ...element.cssParts];
  element.cssProperties = CSS_PROPERTIES.map((name) => ({ name }));
}

export default {
  globs: ['src/*/element.ts'],
  outdir: 'dist',
  packagejson: false,
  plugins: [
    {
      name: 'shared-interface',
      packageLinkPhase({ customElementsManifest }) {
        for (const module of customElementsManifest.modules) {
          module.path = module.path.replace(/^src(.*)element\.ts$/, 'dist$1index.js');
          const [element] = (module.declarations = module.declarations.filter(({ tagName }) => tagName));
          complete(element);
          const declaration = { name: element.name, module: module.path };
          module.exports = [
            { kind: 'js', name: element.name, declaration },
            { kind: 'custom-element-definition', name: element.tagName, declaration },
          ];
        }
      },
    },
  ],
};
