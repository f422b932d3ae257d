import { logToConsole } from '../log.js';
import { startServer } from '../server.js';
import { readSettings } from '../settings.js';

export async function serve(siteRoot: string): Promise<void> {
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  const server = await startServer(readSettings(process.env), siteRoot, logToConsole);
  if (process.stdout.isTTY) console.log(`\n  Orbit Arcade is at ${server.url}\n`);
  else logToConsole('info', 'listening', { url: server.url });
  await stopped;
  await server.close();
  logToConsole('info', 'stopped');
}
