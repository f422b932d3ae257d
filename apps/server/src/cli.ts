#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { backUp, hide } from './commands/operate.js';
import { serve } from './commands/serve.js';
import { verifyFile } from './commands/verify-file.js';
import { writeSite } from './commands/write-site.js';
import { UsageError } from './settings.js';

const HELP = `Usage: orbit-arcade <command>

  serve                Run the site and the scoreboard
  site <dir>           Write the static site
    --scoreboard <url>   Use the scoreboard at this address
    --url <url>          Where the site will be, for link previews
  verify <file>        Replay a recording and print its outcome
  hide <player>        Take a player off the boards, by nickname, id or replay id
  unhide <player>      Put them back
  backup <file>        Copy the database, while it is in use
  --help, --version

Environment: PORT (8080), HOST (127.0.0.1), DATABASE_URL (orbit-arcade.db, or postgres://…),
ALLOWED_ORIGINS, TRUST_PROXY, RATE_SCALE.
Exit codes: 0 done, 1 failed, 2 wrong usage.`;

const SITE_ROOT = fileURLToPath(new URL('../../web/dist', import.meta.url));
const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  scoreboard: { type: 'string' },
  url: { type: 'string' },
} as const;

async function run(): Promise<string | undefined> {
  const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  const [command, argument = ''] = positionals;
  if (values.help) return HELP;
  if (values.version) {
    return (
      JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8')) as {
        version: string;
      }
    ).version;
  }

  const commands = new Map<string | undefined, () => string | Promise<string | undefined>>([
    ['serve', () => serve(SITE_ROOT).then(() => undefined)],
    ['site', () => writeSite(SITE_ROOT, argument, values)],
    ['verify', () => verifyFile(argument)],
    ['hide', () => hide(argument, true)],
    ['unhide', () => hide(argument, false)],
    ['backup', () => backUp(argument)],
  ]);
  const act = commands.get(command);
  if (!act) throw new UsageError(command ? `"${command}" is not a command.` : 'Give a command.');
  if (positionals.length !== (command === 'serve' ? 1 : 2))
    throw new UsageError(`${command} takes ${command === 'serve' ? 'no' : 'one'} argument.`);
  if (command !== 'site' && Object.keys(values).length > 0)
    throw new UsageError(`${command} takes no options.`);
  return act();
}

try {
  const output = await run();
  if (output) console.log(output);
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  const isUsage = error instanceof UsageError || code?.startsWith('ERR_PARSE_ARGS');
  console.error(`orbit-arcade: ${message}${isUsage ? '\nSee orbit-arcade --help.' : ''}`);
  process.exitCode = isUsage ? 2 : 1;
}
