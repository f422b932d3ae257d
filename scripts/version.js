// After Changesets has raised the libraries' one version, gives it to the command and to the changelog.
import { readFileSync, writeFileSync } from 'node:fs';

const { version } = JSON.parse(readFileSync('packages/game-kit/package.json', 'utf8'));

function replaceIn(file, before, after) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(before, after));
}

if (JSON.parse(readFileSync('package.json', 'utf8')).version !== version) {
  replaceIn('package.json', /"version": ".*?"/, `"version": "${version}"`);
  replaceIn('CHANGELOG.md', /^## Unreleased$/m, `## Unreleased\n\n## ${version}`);
}
