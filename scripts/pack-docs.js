// A package's README links to the manual at the top of the repository, which a tarball lacks. So, in the package's
// folder, `add` copies the manual in and points the README at the copy, and `remove` puts things back.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const MANUAL = '../../docs/';
const COPY = 'docs/';

function pointReadme(from, to) {
  writeFileSync('README.md', readFileSync('README.md', 'utf8').replaceAll(`](${from}`, `](${to}`));
}

/** A link to anything outside the manual becomes its path in the repository. */
function withoutOuterLinks(page) {
  return page.replace(/\[([^\]]+)\]\(\.\.\/([^)]+)\)/g, (_, text, path) =>
    text.includes(path) ? `${text} in the repository` : `${text} (\`${path}\` in the repository)`,
  );
}

function add() {
  mkdirSync(COPY, { recursive: true });
  for (const name of readdirSync(MANUAL).filter((file) => file.endsWith('.md')))
    writeFileSync(COPY + name, withoutOuterLinks(readFileSync(MANUAL + name, 'utf8')));
  pointReadme(MANUAL, COPY);
}

function remove() {
  rmSync(COPY, { recursive: true, force: true });
  pointReadme(COPY, MANUAL);
}

const steps = { add, remove };
steps[process.argv[2]]();
