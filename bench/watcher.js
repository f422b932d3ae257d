// Asks a server for one small thing after another, from "begin" to "end", and answers with the longest that one took.
import { once } from 'node:events';
import { parentPort, workerData as url } from 'node:worker_threads';
import { call } from './client.js';

const ask = () => call(url, 'GET', 'boards/spaceman?mode=none');

for (;;) {
  await once(parentPort, 'message');
  await ask();
  let isOver = false;
  parentPort.once('message', () => (isOver = true));
  parentPort.postMessage('begun');
  let longest = 0;
  while (!isOver) {
    const start = performance.now();
    await ask();
    longest = Math.max(longest, performance.now() - start);
  }
  parentPort.postMessage(longest);
}
