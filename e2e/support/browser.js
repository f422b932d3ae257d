// Finds Chrome or Chromium. Run as a script, it gets one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

export const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];

export function findChrome() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, but nothing is there.`);
  const names = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
  return [
    CHROME_PATH,
    ...names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].map(
      (root) => root && join(root, 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export function launchOptions() {
  return { executablePath: findChrome(), args: QUIET_FLAGS };
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChrome()) {
  const hasApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const install = hasApt
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'
    : 'playwright install chromium';
  console.log(`No Chrome or Chromium was found. Getting one with: ${install}`);
  spawnSync(install, { shell: true, stdio: 'inherit' });
  if (!findChrome()) {
    console.error(
      'That failed. Install Google Chrome or Chromium, or set CHROME_PATH to one, and run the tests again.',
    );
    process.exit(1);
  }
}
