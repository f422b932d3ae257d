import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = join(ROOT, 'apps/web/dist');
const TYPES = {
  '': 'text/html',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/** A plain file host on loopback. `pages` maps paths to bodies that win over the folder; `null` is a 404. */
export async function serveFolder(folder, { base = '/', headers = {} } = {}) {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const path = pathname.slice(base.length);
    const fromFolder = () =>
      readFile(join(folder, path.replace(/(^|\/)$/, '$1index.html'))).catch(() => null);
    const body = !pathname.startsWith(base) ? null : pages.has(path) ? pages.get(path) : await fromFolder();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(body === null ? 404 : 200, {
      'Content-Type': `${type}; charset=utf-8`,
      'Access-Control-Allow-Origin': '*',
      ...headers,
    });
    response.end(body ?? '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${base}`, pages, headers, close };
}

/** `orbit-arcade serve`, on a free port with a database of its own. */
export async function serveArcade(environment = {}, cli = join(ROOT, 'apps/server/dist/cli.js')) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  const env = { ...process.env, PORT: '0', DATABASE_URL: join(folder, 'test.db'), ...environment };
  const child = spawn(process.execPath, [cli, 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'exit');
  const [line] = await Promise.race([once(child.stdout, 'data'), ended]);
  if (!Buffer.isBuffer(line)) throw new Error('The server did not start.');
  child.stdout.resume();
  async function close() {
    child.kill();
    await ended;
    rmSync(folder, { recursive: true, force: true });
  }
  const run = (...words) => execFileSync(process.execPath, [cli, ...words], { env });
  return { url: JSON.parse(line).url, pid: child.pid, run, close };
}

/** A stranger's shell has none of what pnpm tells its scripts. */
export function strangersEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(p?npm_(?!config_registry)|NODE_PATH)/i.test(name)),
  );
}
