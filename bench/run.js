// `pnpm bench` runs every benchmark; `pnpm bench words server` runs some. Each has a process of its own.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';

const ALL = [
  'words',
  'languages',
  'difficulty',
  'sizes',
  'keys',
  'browser',
  'lighthouse',
  'server',
  'stalls',
  'classes',
  'sync',
  'review',
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen) {
  if (!ALL.includes(name)) throw new Error(`"${name}" is not one of ${ALL.join(', ')}.`);
  console.log(`\n${name}`);
  // Only the simulated player and pupil are read from TypeScript source. The rest measure what was built.
  const loader = ['difficulty', 'review'].includes(name) ? ['--import', 'tsx'] : [];
  const wrapper = ['server', 'stalls', 'classes'].includes(name)
    ? ['bash', '../scripts/with-postgres.sh']
    : [];
  const [program, ...words] = [...wrapper, process.execPath, '--expose-gc', ...loader, `${name}.js`];
  const { status } = spawnSync(program, words, { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
