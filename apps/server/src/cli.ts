#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { backUp } from './commands/backup.js';
import { erase, find, hide } from './commands/players.js';
import { restore } from './commands/restore.js';
import { eraseNamedClass, eraseNamedRoom, listRooms } from './commands/rooms.js';
import { serve } from './commands/serve.js';
import { verifyFile } from './commands/verify-file.js';
import { writeSite } from './commands/write-site.js';
import { UsageError } from './domain/settings.js';

const HELP = `Usage: orbit-arcade <command>

  serve                Run the site and the scoreboard
  site <dir>           Write the static site
    --scoreboard <url>   Use the scoreboard at this address
    --url <url>          Where the site will be, for link previews
  verify <file>        Replay a recording and print its outcome
  find <name>          List the players and pupils whose names hold this
  hide <player>        Take a player off the boards, by nickname, id or replay link
  unhide <player>      Put them back
  erase <player>       Remove a player or a pupil, with all their results
    --all                Everyone who has that name, in any class or on the public boards
  rooms                List the classes and their rooms
  erase-room <room>    Remove a room, by id or link, with its results
  erase-class <class>  Remove a class, with its pupils, rooms and results
  backup <file>        Copy the database, while it is in use
  restore <file>       Fill the database from a backup
    --replace            Even if it has players or classes, which are then lost
  --help, --version

Environment: PORT (8080), HOST (127.0.0.1), DATABASE_URL (orbit-arcade.db, or postgres://…), DATABASE_TIMEOUT,
ALLOWED_ORIGINS, TRUST_PROXY, RATE_SCALE, ROOMS_ONLY, ROOM_PASSWORD, ROOM_DAYS, PLAYER_QUOTA, ROOM_QUOTA.
Exit codes: 0 done, 1 failed, 2 wrong usage.`;

const SITE_ROOT = fileURLToPath(new URL('../../web/dist', import.meta.url));
const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  scoreboard: { type: 'string' },
  url: { type: 'string' },
  replace: { type: 'boolean' },
  all: { type: 'boolean' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'];

interface Command {
  /** What its one argument is, if it takes one. */
  readonly argument?: string;
  readonly flags?: readonly string[];
  readonly run: (argument: string, flags: Flags) => string | Promise<string | undefined>;
}

const COMMANDS = new Map<string, Command>([
  ['serve', { run: () => serve(SITE_ROOT).then(() => undefined) }],
  [
    'site',
    {
      argument: 'a folder',
      flags: ['scoreboard', 'url'],
      run: (folder, flags) => writeSite(SITE_ROOT, folder, flags),
    },
  ],
  ['verify', { argument: 'a file', run: verifyFile }],
  ['find', { argument: 'a name', run: find }],
  ['hide', { argument: 'a player', run: (who) => hide(who, true) }],
  ['unhide', { argument: 'a player', run: (who) => hide(who, false) }],
  ['erase', { argument: 'a player', flags: ['all'], run: (who, { all = false }) => erase(who, all) }],
  ['rooms', { run: listRooms }],
  ['erase-room', { argument: 'a room', run: eraseNamedRoom }],
  ['erase-class', { argument: 'a class', run: eraseNamedClass }],
  ['backup', { argument: 'a file', run: backUp }],
  [
    'restore',
    { argument: 'a file', flags: ['replace'], run: (file, { replace = false }) => restore(file, replace) },
  ],
]);

function readVersion(): string {
  const manifest = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function run(): Promise<string | undefined> {
  const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  if (values.help) return HELP;
  if (values.version) return readVersion();

  const [name = '', ...given] = positionals;
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(name ? `"${name}" is not a command.` : 'Give a command.');
  const [argument = ''] = given;
  if (!command.argument && given.length > 0) throw new UsageError(`${name} takes no argument.`);
  if (command.argument && (given.length !== 1 || !argument.trim()))
    throw new UsageError(`${name} takes one argument: ${command.argument}.`);
  const stray = Object.keys(values).find((flag) => !command.flags?.includes(flag));
  if (stray) throw new UsageError(`${name} does not take --${stray}.`);
  return command.run(argument, values);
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
