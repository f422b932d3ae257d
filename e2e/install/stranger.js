// An empty folder outside the checkout, and the packages as a stranger gets them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser.js';
import { ROOT, strangersEnvironment } from '../support/servers.js';

const scratch = mkdtempSync(join(tmpdir(), 'stranger-'));

export const LIBRARIES = readdirSync(join(ROOT, 'packages'));
export const env = { ...strangersEnvironment(), NEXT_TELEMETRY_DISABLED: '1' };
export const browser = await chromium.launch(launchOptions());

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
});

export function run(cwd, program, ...words) {
  try {
    return execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`${program} ${words.join(' ')}\n${cause.stdout}\n${cause.stderr}`, { cause });
  }
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export function emptyProject(name) {
  writeFiles(join(scratch, name), { 'package.json': '{ "private": true, "type": "module" }' });
  return join(scratch, name);
}

export function packLibraries() {
  for (const name of LIBRARIES)
    run(join(ROOT, 'packages', name), 'pnpm', 'pack', '--pack-destination', scratch);
  return readdirSync(scratch)
    .filter((name) => name.endsWith('.tgz'))
    .map((name) => join(scratch, name));
}

/** The first address that a server prints. */
export async function addressOf(server) {
  let output = '';
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    output += stripVTControlCharacters(String(chunk));
    const [address] = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output) ?? [];
    if (address) return `${address}/`;
  }
  throw new Error(`The server did not start: ${output}`);
}
