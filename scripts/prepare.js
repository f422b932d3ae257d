// npm runs this when it installs the repository from a git URL, or packs it: the command must be built first.
// pnpm runs it after every install, where there is nothing to do.
import { spawnSync } from 'node:child_process';

const { npm_config_user_agent: agent = '', npm_command: command } = process.env;
const hasPnpm = agent.startsWith('pnpm');
if (!hasPnpm || command === 'pack' || command === 'publish') {
  // What npm was told, such as --global or --dry-run, is about its own job and not about this build.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|location|prefix|dry_run|json)$/i.test(name),
    ),
  );
  const build = hasPnpm ? ['scripts/turbo.js', 'build'] : ['scripts/pnpm.js', 'install', 'build'];
  const { status } = spawnSync(process.execPath, build, {
    env,
    stdio: ['ignore', 2, 2],
  });
  process.exit(status ?? 1);
}
