import { setFlagsFromString } from 'node:v8';
import { readSettings } from '../domain/settings.js';
import { logToConsole, outliveOutput } from '../lib/log.js';
import { startServer } from './start-server.js';

const NEW_DATABASE = 'A new, empty database was made. If there should be one already, check DATABASE_URL.';

export async function serve(siteRoot: string): Promise<void> {
  outliveOutput();
  // On a machine with memory to spare, V8 lets garbage grow to three times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  const server = await startServer(readSettings(process.env), siteRoot, logToConsole);
  const note = server.isDatabaseNew ? NEW_DATABASE : undefined;
  if (process.stdout.isTTY) console.log(`\n  Orbit Arcade is at ${server.url}\n  ${note ?? ''}`);
  else logToConsole('info', 'listening', { url: server.url, note });
  await stopped;
  await server.close();
  logToConsole('info', 'stopped');
}
