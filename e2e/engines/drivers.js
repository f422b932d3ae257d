// Each driver opens a page, runs a function in it, and sends real keys.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (work, ...given) => page.evaluate(work, ...given),
    async type(keys) {
      for (const key of keys) await page.keyboard.press(key === '\n' ? 'Enter' : key);
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function webkit() {
  const port = await freePort();
  // It leads a process group of its own, so that the X server and the browser end with it.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-driver.pid);

  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  let session;
  for (let tries = 0; !session; tries++) {
    await sleep(500);
    session = await send('', { capabilities: {} }).catch((error) => {
      if (tries < 40) return undefined;
      stop();
      throw error;
    });
  }
  const id = `/${session.sessionId}`;
  return {
    open: (url) => send(`${id}/url`, { url }),
    run: (work, ...args) => send(`${id}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
    type(keys) {
      const actions = [...keys.replaceAll('\n', '\ue007')].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]);
      return send(`${id}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => send(id, undefined, 'DELETE').finally(stop),
  };
}
