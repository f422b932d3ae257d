// Runs the pinned pnpm on a machine that has only Node and npm.
// Each argument is `install`, a root script, or a /pattern/ of scripts to run side by side. The first failure stops the rest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const INSTALL = [
  'install',
  '--frozen-lockfile',
  '--ignore-scripts',
  '--prod=false',
  '--config.confirmModulesPurge=false',
];

for (const step of process.argv.slice(2)) {
  // Scripts that run side by side speak through pnpm's reporter.
  const reporter = step.startsWith('/') ? '--reporter=append-only' : '--silent';
  const words = step === 'install' ? INSTALL : [reporter, 'run', step];
  const child = spawn('npx', ['--yes', packageManager, ...words], {
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  const [code] = await once(child, 'exit');
  if (code !== 0) process.exit(code ?? 1);
}
